import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { PhonePage } from "../../scripts/support/phone-page.ts";
import { distance } from "../../shared/math/vec.ts";
import { openParty, pixelsOf, scanQrCode, shows } from "../support/browser.ts";
import { thumbsOn, wayTo } from "../support/piloting.ts";
import { badNetwork } from "../support/proxy.ts";

async function inAMatch(phoneCount = 1, options = {}) {
  const party = await openParty(undefined, options);
  const phones = [];
  while (phones.length < phoneCount) phones.push(await party.join());
  await phones[0].tap("Start");
  await party.host.until(({ screen, tick }) => screen === "match" && tick > 0);
  return { ...party, phones };
}

/** A headless page is never really hidden. */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

const adapter = (address, mac = "a4:5e:60:00:00:01") => [{ address, family: "IPv4", internal: false, mac }];

test("the QR code is large, dark on light with its margin, can be switched, and follows the network", async () => {
  let interfaces = { docker0: adapter("172.17.0.1"), wlan0: adapter("192.168.1.20") };
  const { host } = await openParty(undefined, {
    listening: () => ({ host: "0.0.0.0", port: 3000 }),
    readInterfaces: () => interfaces,
  });
  await host.page.setViewportSize({ width: 1920, height: 1080 });
  expect(await scanQrCode(host.page)).toContain("//192.168.1.20:");
  const { width, data } = PNG.sync.read(await host.page.locator(".qr").screenshot());
  const diagonal = Array.from({ length: width }, (_, at) => data[4 * (at * width + at)]);
  const [margin, module] = [diagonal.indexOf(0), diagonal.indexOf(255, diagonal.indexOf(0)) - diagonal.indexOf(0)];
  expect([width - 2 * margin >= 300, Math.round(margin / module)]).toEqual([true, 4]);

  await host.page.getByRole("button", { name: "Try another address" }).click();
  await shows(host.page, "172.17.0.1");
  interfaces = { wlan0: adapter("10.0.0.7") };
  await shows(host.page, /10\.0\.0\.7[\s\S]*address to join has changed/);
  expect(await scanQrCode(host.page)).toContain("//10.0.0.7:");
});

test("after 30 s with no phone the lobby says what to check, until one gets through", async () => {
  const { host, join } = await openParty();
  const advice = host.page.getByText("Phone will not join?");
  expect(await advice.count()).toBe(0);
  await host.page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 30_000;
  });
  await shows(host.page, /mobile data or a guest network[\s\S]*firewall/);
  await join();
  await expect.poll(() => advice.count()).toBe(0);
});

test("the controller refuses the gestures that zoom, select and refresh, plays no media, and takes a mouse and keys", async () => {
  const { host, join } = await openParty();
  const phone = await join();
  const { page } = phone;
  const guards = await page.evaluate(() => {
    const pad = document.querySelector('[data-control="joystick"]');
    const { touchAction, userSelect } = getComputedStyle(pad);
    return {
      touchAction,
      userSelect,
      overscroll: getComputedStyle(document.documentElement).overscrollBehaviorY,
      allowed: ["touchstart", "touchmove", "contextmenu"].filter((type) =>
        pad.dispatchEvent(new Event(type, { cancelable: true })),
      ),
      media: document.querySelectorAll("video, audio").length,
    };
  });
  expect(guards).toEqual({ touchAction: "none", userSelect: "none", overscroll: "none", allowed: [], media: 0 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47 } });
  expect((await page.locator("header").boundingBox()).y).toBe(47);

  await page.keyboard.down("Space");
  await host.until((state) => phone.me(state).state === "aiming");
  await page.keyboard.up("Space");
  const start = await host.until((state) => phone.me(state).state === "walking");
  const { x, y } = wayTo(start, phone.me(start), start.knots[0]);
  await page.mouse.move(100, 500);
  await page.mouse.down();
  await page.mouse.move(100 + 60 * x, 500 + 60 * y);
  await host.until((state) => distance(phone.me(state), phone.me(start)) > 10);
});

test("a reloaded host page carries on with the match, after a countdown", async () => {
  const { host, phones, joinUrl } = await inAMatch(2);
  const before = await host.until(({ tick }) => tick > 150);
  await host.page.addInitScript(() => {
    new MutationObserver(() => (window.countedDown ||= document.querySelector(".countdown") !== null)).observe(
      document,
      { childList: true, subtree: true },
    );
  });
  await host.page.reload();
  await host.isReady();
  const after = await host.until(({ players }) => players.every(({ connected }) => connected));
  const who = ({ players }) => players.map(({ name, team }) => [name, team]);
  expect([after.joinUrl, who(after), after.knots, after.tick >= before.tick]).toEqual([
    joinUrl,
    who(before),
    before.knots,
    true,
  ]);
  await host.until(({ screen, tick }) => screen === "match" && tick > after.tick + 10);
  expect(await host.page.evaluate("countedDown")).toBe(true);
  await phones[1].touch("button");
  await host.until((state) => phones[1].me(state).state === "aiming");
});

test("hiding the host pauses and tells the phones, and a stall neither lurches nor ends the room", async () => {
  const { host, phones } = await inAMatch();
  await setHidden(host.page, true);
  await shows(phones[0].page, "hidden on the big screen");
  const { tick, screen } = await host.inspect();
  expect(screen).toBe("paused");
  await setHidden(host.page, false);
  await host.until((state) => state.tick > tick);

  const ticksInStall = await host.page.evaluate(async () => {
    const before = window.silkparty.inspect().tick;
    for (const end = performance.now() + 4000; performance.now() < end; );
    let after = before;
    while (after === before)
      after = await new Promise((done) => setTimeout(() => done(window.silkparty.inspect().tick)));
    return after - before;
  });
  expect(ticksInStall).toBeLessThan(120);
  await phones[0].touch("button");
  await host.until(({ players }) => players[0].state === "aiming");
});

test("a lost WebGL context comes back with the same picture", async () => {
  const { host } = await inAMatch(1, { draws: true });
  await host.page.emulateMedia({ reducedMotion: "reduce" });
  await host.page.keyboard.press("p");
  await host.page.evaluate(() => Object.assign(document.getElementById("screens"), { hidden: true }));
  const whole = await pixelsOf(host.page);
  const changedShare = async () => {
    const { data } = await pixelsOf(host.page);
    return data.filter((value, at) => Math.abs(value - whole.data[at]) > 24).length / data.length;
  };
  await host.page.evaluate(async () => {
    const canvas = document.querySelector("#field canvas:last-child");
    const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const next = (type) => new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
    loser.loseContext();
    await next("webglcontextlost");
    loser.restoreContext();
    await next("webglcontextrestored");
  });
  await expect.poll(changedShare).toBeLessThan(0.001);
});

/** A page whose first load speaks another version of the protocol. */
async function stalePage(browser, url) {
  const page = await browser.newPage();
  let loads = 0;
  await page.route("**/*", async (route) => {
    const request = route.request();
    loads += Number(request.isNavigationRequest());
    if (loads > 1 || request.resourceType() !== "script") return route.continue();
    const script = await (await fetch(request.url().replace("party.test", "127.0.0.1"))).text();
    return route.fulfill({
      contentType: "text/javascript",
      body: script.replace(/version:\w+,\.\.\./, "version:0,..."),
    });
  });
  await page.goto(url, { waitUntil: "commit" });
  return { page, loads: () => loads };
}

test("a phone's page from before an update reloads itself, and then joins", async () => {
  const { browser, host, joinUrl } = await openParty();
  const { page } = await stalePage(browser, joinUrl);
  await shows(page, "The game has changed");
  await host.until(({ players }) => players.length === 1);
});

test("a host page from before an update reloads itself, and then opens a room", async () => {
  const { browser, server, host } = await openParty();
  await host.page.close();
  const { page, loads } = await stalePage(browser, `${server.partyUrl}/host`);
  await page.getByText("Scan to play").waitFor();
  expect(loads()).toBe(2);
});

test("a phone whose room has vanished says so, and offers to enter a code", async () => {
  const { host, join } = await openParty(undefined, { hostGraceMs: 2000 });
  const { page } = await join();
  await host.page.close();
  await shows(page, "The party has ended");
  expect(await page.getByLabel("Room code").count()).toBe(1);
});

test("the captain kicks and locks from the phone, and another phone takes a dead one's seat by the pause's QR code", async () => {
  const { browser, host, phones, joinUrl } = await inAMatch(3);
  const [captain, pest, unlucky] = phones;
  const [pestsName, unluckyName] = [await pest.name(), await unlucky.name()];
  await captain.tap("Menu");
  await captain.tap("Settings");
  await captain.tap(`Kick ${pestsName}`);
  await captain.tap("Yes, kick");
  await shows(pest.page, "You have been removed");
  await pest.page.reload();
  await shows(pest.page, "You have been removed");
  await captain.tap("Lock the room");
  await expect.poll(() => captain.page.getByRole("button", { name: "Lock the room", pressed: true }).count()).toBe(1);
  await shows((await PhonePage.open(browser, joinUrl)).page, "This room is locked");

  await unlucky.page.close();
  await captain.tap("Pause");
  await shows(host.page, "Phone died?");
  const spare = await PhonePage.open(browser, await scanQrCode(host.page.locator(".takeover")));
  const [, knocker] = (await spare.page.getByText("Ask the captain").innerText()).match(/“(.+)”/);
  await captain.tap("Menu");
  await shows(captain.page, `${knocker} asks to carry on as ${unluckyName}`);
  await captain.tap(`Let in ${knocker}`);
  expect(await spare.name()).toBe(unluckyName);
  expect((await host.inspect()).players).toMatchObject([
    { bot: false },
    { bot: true },
    { connected: true, bot: false },
  ]);
});

test("a slow phone's round trip shows on it and on the TV, and a phone buzzes where it can", async () => {
  const { browser, server, host, joinUrl } = await openParty();
  const network = await badNetwork(server.port);
  network.delayMs = () => 150;
  await host.page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.lettered = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.lettered.push(text);
      fillText.call(this, text, ...rest);
    };
  });
  const phone = await PhonePage.open(browser, `http://party.test:${network.port}/j/${joinUrl.split("/").pop()}`);
  await shows(phone.page, /\d+ ms lag/);
  await expect
    .poll(() => host.page.evaluate("window.lettered.join()"))
    .toMatch(new RegExp(`${await phone.name()} \\(\\d+ ms\\)`));
  await phone.page.evaluate("navigator.vibrate = (pattern) => (window.buzzed = pattern); null");
  await phone.tap("Menu");
  await phone.tap("Done");
  const { jump } = thumbsOn(host, Object.assign(phone, { me: ({ players }) => players[0] }));
  await expect
    .poll(() => jump({ x: 1300, y: 400 }).then(() => phone.page.evaluate("window.buzzed")))
    .toEqual(expect.any(Array));
});
