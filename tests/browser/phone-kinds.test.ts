// The phone's page on small screens, in other browsers' modes, and on networks that get in its way.

import { expect, test } from "vitest";
import { PhonePage } from "../../scripts/support/phone-page.ts";
import { clashesAmong, installWakeLock, openPhoneParty, shows, translate } from "../support/browser.ts";
import { badNetwork } from "../support/proxy.ts";

/** What is left of real phones once their browsers' bars are counted. */
const SIZES = [
  [568, 232],
  [740, 300],
  [844, 340],
  [320, 454],
  [280, 560],
  [390, 664],
];

const PARTS = "header > :not(.who), .who > *, .notice p, .actions button, .me, .pad > *";
const RESULTS = "header > *, .notice p, .actions button, .me, .result, .result > *";

test("nothing overlaps or is cut off on a small phone, either way up", async () => {
  const { host, party, join, guest } = await openPhoneParty();
  const captain = await join();
  const other = await guest();
  const { page } = captain;
  for (const seat of party.seats) seat.name = "W".repeat(16);
  const fits = async (text, parts = PARTS) => {
    await shows(page, text);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      expect(await clashesAmong(page, parts), `${text} at ${width} by ${height}`).toEqual([]);
    }
  };
  await fits("jump to the island");
  await fits("jump to the island", ".me, .pad");
  await captain.tap("Start");
  await fits("Spin a trap");
  other.connection.ask({ type: "pause" });
  await captain.tap("Stay paused");
  await fits("Restart");
  await captain.tap("End");
  await fits("End the match?", ".question > *");
  await captain.tap("Cancel");
  await captain.tap("Resume");
  party.world.mode.teams[1].banked = 999;
  await fits("Rematch", RESULTS);
  host.link.close();
  await fits("Waiting for the big screen", RESULTS);
});

test("a page that the browser translates stays live", async () => {
  const { party, join } = await openPhoneParty();
  const phone = await join();
  await translate(phone.page);
  phone.seat.name = "Renamed";
  await shows(phone.page, "Renamed");
  await phone.tap("Start");
  await shows(phone.page, "0 / 999");
  party.world.mode.teams[0].banked = 7;
  phone.spider().points = 0;
  await shows(phone.page, /7 \/ 999[\s\S]*Size\s+0/);
  expect(await phone.page.locator("body").innerText()).not.toMatch(/Captain|island|Start/);
});

test("in high contrast the menu shows what is chosen", async () => {
  const { join } = await openPhoneParty();
  const phone = await join();
  await phone.page.emulateMedia({ forcedColors: "active" });
  await phone.tap("Menu");
  const fillOf = (name) =>
    phone.page.getByRole("button", { name }).evaluate((it) => getComputedStyle(it).backgroundColor);
  expect(await fillOf("red heart")).not.toBe(await fillOf("blue square"));
  await phone.tap("Game");
  expect(await fillOf("Feast")).not.toBe(await fillOf("Blight"));
});

test("a phone holds a wake lock where there is one, until it leaves", async () => {
  const { join } = await openPhoneParty();
  const phone = await join();
  await phone.page.addInitScript(installWakeLock);
  await phone.page.reload();
  await phone.tap("Menu");
  await expect.poll(() => phone.page.evaluate("isAwake")).toBe(true);
  await phone.tap("Leave the party");
  await expect.poll(() => phone.page.evaluate("isAwake")).toBe(false);
});

test("what is chosen while the connection is cut arrives afterwards, and the menu shows the trouble", async () => {
  const { server, party, join } = await openPhoneParty();
  const network = await badNetwork(server.port);
  const phone = await join(network);
  const whileCut = async (act) => {
    network.isStalled = true;
    network.cut();
    await act();
    network.isStalled = false;
  };
  await phone.tap("Menu");
  await whileCut(async () => {
    await phone.page.locator(".menu").getByText("Reconnecting").waitFor();
    await phone.page.getByRole("textbox").fill("Zoe");
    await phone.tap("green triangle");
  });
  await expect.poll(() => [phone.seat.name, phone.seat.team]).toEqual(["Zoe", "green"]);

  await whileCut(async () => {
    await phone.tap("Leave the party");
    await shows(phone.page, /Leaving\s+Reconnecting/);
  });
  await shows(phone.page, "You have left");
  expect(party.seats).toEqual([]);
});

test.each(["strip", "hang"])(
  "a phone plays over long polling where a proxy would %s a WebSocket",
  async (webSockets) => {
    const { server, join } = await openPhoneParty();
    const phone = await join(Object.assign(await badNetwork(server.port), { webSockets }));
    await phone.steer({ x: 1, y: 0 });
    await expect.poll(() => phone.spider().command.x).toBe(1);
  },
);

test("where polling is blocked too, the phone names the cause", async () => {
  const { server, browser, urlAt } = await openPhoneParty();
  const network = Object.assign(await badNetwork(server.port), { webSockets: "strip", blocksPolling: true });
  const { page } = await PhonePage.open(browser, urlAt(network.port));
  await shows(page, "A proxy, VPN or filter is blocking the game");
  network.blocksPolling = false;
  await shows(page, "Move and aim");
});

test("a guest who is not the captain turns on assist from their own phone", async () => {
  const { guest, join } = await openPhoneParty();
  await guest();
  const phone = await join();
  await phone.tap("Menu");
  await phone.tap("Assist: off");
  await phone.page.getByRole("button", { name: "Assist: on", pressed: true }).waitFor();
  await expect.poll(() => phone.spider().assisted).toBe(true);
});
