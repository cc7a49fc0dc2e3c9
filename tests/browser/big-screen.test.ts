import { expect, test } from "vitest";
import { HostPage } from "../../scripts/support/host-page.ts";
import { toRows } from "../../shared/sim/table.ts";
import {
  clashesAmong,
  installWakeLock,
  openBrowser,
  openParty,
  scanQrCode,
  shows,
  translate,
} from "../support/browser.ts";
import { livePhone } from "../support/live-party.ts";
import { silkparty } from "../support/processes.ts";
import { badNetwork } from "../support/proxy.ts";

const PANELS = "#screens .panel, .sound-control, .alerts p, .sign, .scoreboard > *, .attract, .results > footer > *";

test("the QR code scans in forced dark mode and in high contrast, and a translated page stays live", async () => {
  const { host, joinUrl, guest } = await openParty();
  const { page } = host;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect(await scanQrCode(page)).toBe(joinUrl);
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  expect(await scanQrCode(page)).toBe(joinUrl);

  const phone = await guest();
  await shows(page, phone.connection.link.status.name);
  await translate(page);
  phone.connection.ask({ type: "rename", name: "Renamed" });
  await shows(page, "Renamed");
});

test("the wake lock is asked for again at every gesture, and an idle pointer hides", async () => {
  const { host } = await openParty();
  const { page } = host;
  await page.addInitScript(installWakeLock);
  await page.reload();
  await host.isReady();
  for (const gesture of [() => page.keyboard.press("x"), () => page.mouse.click(900, 300)]) {
    await gesture();
    await expect.poll(() => page.evaluate("isAwake")).toBe(true);
    await page.evaluate("wakeLock.release()");
  }
  const cursor = () => getComputedStyle(document.elementFromPoint(900, 300)).cursor;
  await expect.poll(() => page.evaluate(cursor)).toBe("none");
  await page.evaluate(`addEventListener("pointermove", () => { window.moved = (${cursor})(); })`);
  await page.mouse.move(901, 300);
  expect(await page.evaluate("moved")).toBe("auto");
});

test("a tick that throws takes the party to the lobby with its seats and wins, and says why", async () => {
  const { host, guest, faults } = await openParty();
  const { page } = host;
  const phone = await guest();
  phone.connection.ask({ type: "start" });
  await host.until(({ screen, tick }) => screen === "match" && tick > 0);
  const saved = await page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    return JSON.parse(sessionStorage.getItem("silkparty.party"));
  });
  const { world, seats } = saved.value.party;
  world.spiders[0].locomotion = { kind: "knot", knot: -1, hold: null };
  seats.rows[0][seats.fields.indexOf("wins")] = 3;
  await page.addInitScript((saved) => sessionStorage.setItem("silkparty.party", JSON.stringify(saved)), saved);
  await page.reload();

  await shows(page, "a bug in Silkparty stopped the game");
  await phone.reaches({ status: { screen: "lobby", message: { key: "news.crash" } } });
  const savedNow = async () => {
    const party = await page.evaluate(() => JSON.parse(sessionStorage.getItem("silkparty.party")).value.party);
    return { ...party, seats: toRows(party.seats) };
  };
  await expect
    .poll(savedNow)
    .toMatchObject({ screen: { kind: "lobby" }, seats: [{ name: toRows(seats)[0].name, wins: 3 }] });
  expect(new Set(faults.splice(0).map((stack) => stack.split("\n")[0]))).toEqual(
    new Set(["Error: There is no knot -1"]),
  );
});

test("no panel covers another, and what is wrong in the address is named", async () => {
  const { host, guest } = await openParty("Mode=Blight&bot=3&seed=1");
  const { page } = host;
  await shows(page, /bot=3, which was ignored.*bots/);
  expect([(await host.inspect()).mode, await clashesAmong(page, PANELS)]).toEqual(["blight", []]);
  const phone = await guest();
  await shows(page, "Jump here");
  expect(await clashesAmong(page, PANELS)).toEqual([]);

  phone.connection.ask({ type: "start" });
  await page.locator(".teaching").waitFor();
  await shows(page, "Click for sound");
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await clashesAmong(page, PANELS)).toEqual([]);
  phone.connection.ask({ type: "pause" });
  await shows(page, "Paused");
  expect(await clashesAmong(page, PANELS)).toEqual([]);
});

test("after Ctrl-C the big screen says that the server was stopped, and blames no phone", async () => {
  const { browser } = await openBrowser();
  const server = silkparty(["--port", "0"]);
  const url = await server.url();
  const host = await HostPage.open(browser, `${url.replace("127.0.0.1", "party.test")}/host?bots=0`);
  await host.skipGpuWork();
  const phone = await livePhone(url, { code: (await host.inspect()).joinUrl.split("/").pop() }).isSeated();
  phone.connection.ask({ type: "start" });
  await host.until(({ screen }) => screen === "match");
  await server.stop("SIGINT");
  await shows(host.page, /Paused\s+The server has been stopped/);
  expect(await host.page.locator("body").innerText()).not.toMatch(/Lost touch|Wake your phones|Scan/);
});

test("the big screen works over long polling, and names the cause where that is blocked too", async () => {
  const { server, host } = await openParty();
  const network = Object.assign(await badNetwork(server.port), { webSockets: "strip", blocksPolling: true });
  await host.page.goto(`http://party.test:${network.port}/host`);
  await host.skipGpuWork();
  await shows(host.page, "something on the way blocks the game's connection");
  network.blocksPolling = false;
  const { joinUrl } = await host.until((state) => state.joinUrl);
  await livePhone(server.url, { code: joinUrl.split("/").pop() }).isSeated();
});
