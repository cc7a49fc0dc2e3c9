// The values are the ones that the first release's pages wrote, in a real browser.

import { expect, test } from "vitest";
import { HostPage } from "../../scripts/support/host-page.ts";
import { openBrowser, shows } from "../support/browser.ts";
import version1 from "../support/stored-version-1.json" with { type: "json" };

const storedIn = (items, key) => JSON.parse(items[`silkparty.${key}`]).value;

async function openWith(browser, server, path, { local, session = {} }, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  await page.goto(`${server.partyUrl}/healthz`);
  await page.evaluate(
    ([local, session]) => void [Object.assign(localStorage, local), Object.assign(sessionStorage, session)],
    [local, session],
  );
  await page.goto(`${server.partyUrl}${path}`);
  return page;
}

test("version 1's room, sound, phone and gamepad carry on in their seats", async () => {
  const { server, browser } = await openBrowser();
  const { query, seats } = storedIn(version1.feastMatch, "party");
  const { code } = storedIn(version1.feastMatch, "room");
  const host = new HostPage(
    await openWith(browser, server, `/host${query}`, { local: version1.host, session: version1.feastMatch }),
  );
  await host.isReady();
  await host.skipGpuWork();
  expect((await host.inspect()).joinUrl).toMatch(`/j/${code}`);

  await host.page.keyboard.press("x");
  await expect.poll(() => host.page.getByRole("button", { name: "Mute" }).getAttribute("aria-pressed")).toBe("true");

  // The room is locked, so only a device that is known gets in.
  const page = await openWith(browser, server, `/j/${code}`, { local: version1.phone }, { hasTouch: true });
  const { name } = storedIn(version1.phone, "phone");
  await shows(page, name);
  await page.locator(".pads.swapped").waitFor();
  await host.page.evaluate(() => {
    const pad = { id: "Pad", mapping: "standard", index: 0, axes: [0, 0], buttons: [{ pressed: true }] };
    navigator.getGamepads = () => [pad];
  });
  const padName = seats.find(({ device }) => device.kind === "gamepad").name;
  const isBack = (players) => (name) => players.some((player) => player.name === name && player.connected);
  const { players } = await host.until(({ players }) => [name, padName].every(isBack(players)));
  expect(seats.map((seat) => seat.name)).toEqual(expect.arrayContaining(players.map((player) => player.name)));
});
