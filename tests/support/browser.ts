import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, onTestFinished } from "vitest";
import { launchBrowser, PARTY_HOST } from "../../scripts/support/browser.ts";
import { HostPage, UNSEEN } from "../../scripts/support/host-page.ts";
import { PhonePage } from "../../scripts/support/phone-page.ts";
import { startServer } from "../../scripts/support/server.ts";
import { memoryStorage } from "../../scripts/support/storage.ts";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { createParty } from "../../shared/party/actions.ts";
import { SavedParty } from "../../shared/party/saved-party.ts";
import { defaultSettings } from "../../shared/party/settings.ts";
import { demonstrationOf } from "../../shared/party/teaching.ts";
import { findSpider } from "../../shared/sim/lookup.ts";
import { liveHost, livePhone } from "./live-party.ts";

/** A relay and a browser. The test fails if any page throws, or asks anything of another host. */
export async function openBrowser(flags = [], serverOptions = {}) {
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
  return { server, browser, faults };
}

/** For tests of the phone's page. The host's own code runs here in Node, with no page, which is far quicker. */
export async function openPhoneParty(query = undefined) {
  const { server, browser } = await openBrowser();
  const host = await liveHost(server.url, query);
  const urlAt = (port) => `http://${PARTY_HOST}:${port}/j/${host.code}`;
  return {
    server,
    browser,
    host,
    party: host.party,
    urlAt,
    /** A seated phone with no page. */
    guest: () => livePhone(server.url, host).isSeated(),
    async join({ port = server.port, viewport = undefined } = {}) {
      const phone = await PhonePage.open(browser, urlAt(port), viewport);
      const name = await phone.name();
      const seat = host.party.seats.find((other) => other.name === name);
      return Object.assign(phone, { seat, spider: () => findSpider(host.party.world, seat.id) });
    },
  };
}

/** An empty party that another build has saved, and that has seen every demonstration. */
export const TAUGHT = (() => {
  const storage = memoryStorage();
  const party = createParty({ settings: defaultSettings(), seed: 1, cheerfulNames: [] });
  party.learnt.push(...MODE_IDS.map(demonstrationOf));
  new SavedParty(() => storage, { query: "another", build: "another" }).save(party);
  return `sessionStorage["silkparty.party"] ??= ${JSON.stringify(storage.getItem("silkparty.party"))};`;
})();

/** A host page too. A test that looks at the field's pixels must set `draws`. */
export async function openParty(
  query = "mode=feast&seed=1&bots=0",
  { flags = [], draws = false, demonstrates = false, ...serverOptions } = {},
) {
  const { server, browser, faults } = await openBrowser(flags, serverOptions);
  const scripts = [...(draws ? [] : [UNSEEN]), ...(demonstrates ? [] : [TAUGHT])];
  const host = await HostPage.open(browser, `${server.partyUrl}/host?${query}`, undefined, scripts);
  const { joinUrl } = await host.inspect();
  return {
    server,
    browser,
    host,
    joinUrl,
    /** A test that causes one takes it out. */
    faults,
    /** A seated phone with no page. */
    guest: () => livePhone(server.url, { code: joinUrl.split("/").pop() }).isSeated(),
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

/** Names each pair of what `selector` finds that overlap, and each that runs off the screen. */
export const clashesAmong = (page, selector) =>
  page.evaluate((selector) => {
    const parts = [...document.querySelectorAll(selector)]
      .map((element) => ({ element, box: element.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 0);
    const nameOf = ({ element }) => `${element.className} "${element.textContent.slice(0, 30)}"`;
    const isOff = ({ left, top, right, bottom }) =>
      Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
    const overlap = (one, other) =>
      Math.min(one.right - other.left, other.right - one.left, one.bottom - other.top, other.bottom - one.top) > 0.5;
    return parts.flatMap((one, index) => [
      ...(isOff(one.box) ? [`${nameOf(one)} is off the screen`] : []),
      ...parts
        .slice(index + 1)
        .filter((other) => !one.element.contains(other.element) && overlap(one.box, other.box))
        .map((other) => `${nameOf(one)} overlaps ${nameOf(other)}`),
    ]);
  }, selector);

/** A stand-in for a browser's translator, which swaps every text node that appears for a `<font>` of its own. */
export const translate = (page) =>
  page.evaluate(() => {
    const swap = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) if (!walker.currentNode.parentElement.closest("font")) nodes.push(walker.currentNode);
      for (const node of nodes)
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    };
    new MutationObserver(swap).observe(document.body, { childList: true, subtree: true });
    swap();
  });

/** A stand-in for WebKit's wake lock, which is granted only during a gesture. `window.isAwake` says if one is held. */
export function installWakeLock() {
  let isInGesture = false;
  for (const type of ["pointerup", "click", "keydown"])
    window.addEventListener(
      type,
      () => {
        isInGesture = true;
        setTimeout(() => (isInGesture = false));
      },
      true,
    );
  const request = async () => {
    if (!isInGesture) throw new DOMException("Permission was denied", "NotAllowedError");
    window.isAwake = true;
    window.wakeLock = {
      released: false,
      async release() {
        this.released = true;
        window.isAwake = false;
      },
    };
    return window.wakeLock;
  };
  window.isAwake = false;
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}
