import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, onTestFinished } from "vitest";
import { launchBrowser, PARTY_HOST } from "../../scripts/support/browser.ts";
import { HostPage } from "../../scripts/support/host-page.ts";
import { PhonePage } from "../../scripts/support/phone-page.ts";
import { startServer } from "../../scripts/support/server.ts";

/**
 * A relay, a browser and a host page. The test fails if any page throws, or asks anything of another host.
 * One that looks at the field's pixels must set `draws`.
 */
export async function openParty(query = "seed=1&bots=0", { flags = [], draws = false, ...serverOptions } = {}) {
  const server = await startServer(serverOptions);
  const browser = await launchBrowser(flags);
  const faults = [];
  browser.on("context", (context) => {
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => new URL(request.url()).hostname === PARTY_HOST || faults.push(request.url()));
  });
  onTestFinished(async () => {
    await browser.close();
    await server.close();
    expect(faults).toEqual([]);
  });
  const host = await HostPage.open(browser, `${server.partyUrl}/host?${query}`);
  if (!draws) await host.skipGpuWork();
  const { joinUrl } = await host.inspect();
  return {
    server,
    browser,
    host,
    joinUrl,
    /** A seated phone. `phone.me(state)` is its player in an inspection. */
    async join(url = joinUrl, viewport = undefined) {
      const phone = await PhonePage.open(browser, url, viewport);
      const name = await phone.name();
      const index = (await host.inspect()).players.findIndex((player) => player.name === name);
      return Object.assign(phone, { me: (state) => state.players[index] });
    },
  };
}

export async function pixelsOf(page) {
  return PNG.sync.read(await page.screenshot());
}

export async function scanQrCode(page) {
  const { data, width, height } = await pixelsOf(page);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

export const shows = (page, text) => expect.poll(() => page.locator("body").innerText()).toMatch(text);
