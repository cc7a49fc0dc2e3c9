// What a phone shows around a match: its spider, its name, the captain's cards and its own result.

import { expect, test } from "vitest";
import { LANDSCAPE, PhonePage, PORTRAIT } from "../../scripts/support/phone-page.ts";
import { portraitShapes } from "../../shared/art/spider.ts";
import { say } from "../../shared/browser/say.ts";
import { costumeOf } from "../../shared/party/seats.ts";
import { statusFor } from "../../shared/party/status.ts";
import { msg } from "../../shared/words/message.ts";
import { clashesAmong, openPhoneParty, shows } from "../support/browser.ts";

const RIGHT = { x: 1, y: 0 };

async function walks(phone, party) {
  await phone.steer(RIGHT);
  await expect.poll(() => party.world.spiders.some(({ command }) => command.x === 1)).toBe(true);
  await phone.lift("joystick");
}

test("a new phone is invited to give a name while it walks, and is not asked again", async () => {
  const { party, join } = await openPhoneParty();
  const phone = await join();
  const { page } = phone;
  const invitation = page.getByPlaceholder("Type your name");
  await invitation.waitFor();
  await walks(phone, party);
  expect(await page.evaluate("document.activeElement.tagName")).toBe("BODY");

  await invitation.tap();
  await page.keyboard.type("Zoe");
  await page.keyboard.press("Enter");
  await expect.poll(() => phone.seat.name).toBe("Zoe");
  await expect.poll(() => page.getByRole("textbox").count()).toBe(0);
  await page.reload();
  expect([await phone.name(), await page.getByRole("textbox").count()]).toEqual(["Zoe", 0]);
});

test("one tap makes two teams, the phone wears its hat, and the picker shows who has each colour", async () => {
  const { party, join, guest } = await openPhoneParty();
  const captain = await join();
  await guest();
  await guest();
  const last = await join();
  await captain.tap("Change game");
  await captain.tap("Two teams");
  await expect.poll(() => party.seats.map(({ team }) => team)).toEqual(["red", "blue", "blue", "red"]);

  const drawn = () => last.page.locator(".me path").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  await expect.poll(drawn).toEqual(portraitShapes(costumeOf(party, last.seat)).map(({ path }) => path));
  expect(await last.page.locator(".me").innerText()).toBe("");
  await last.tap("Where am I?");
  await expect.poll(() => last.seat.soughtUntil).toBeGreaterThan(0);
  await last.tap("Menu");
  await last.tap(`blue square ${party.seats[1].name} and ${party.seats[2].name}`);
  await expect.poll(() => last.seat.team).toBe("blue");

  await captain.tap("Everyone for themselves");
  await expect.poll(() => new Set(party.seats.map(({ team }) => team)).size).toBe(4);
});

test("the longest hint and tip leave room for the spider and the pads, and the tip's sign is served", async () => {
  const { host, join } = await openPhoneParty();
  const { relay } = host.link.phones;
  const { notice } = relay;
  const hints = {
    screen: "match",
    message: msg("feast.hint.bank", { points: 3 }),
    aside: { line: msg("feast.hint.power", { does: msg("silk.flight.does") }), tone: "tip" },
    panel: null,
  };
  relay.notice = (id, told) => notice(id, told.type === "status" ? { ...told, ...hints } : told);
  const { page } = await join();
  const tip = page.locator("[data-tone]", { hasText: say(hints.aside.line) });
  await tip.waitFor();
  for (const size of [PORTRAIT, LANDSCAPE, { width: 320, height: 568 }, { width: 667, height: 320 }]) {
    await page.setViewportSize(size);
    for (const part of [".me", ".stick"])
      expect((await page.locator(part).boundingBox()).height, `${part} at ${size.width}`).toBeGreaterThan(90);
  }
  const type = await tip.evaluate(async (line) => {
    const [, address] = getComputedStyle(line).backgroundImage.split('"');
    return (await fetch(address)).headers.get("content-type");
  });
  expect(type).toMatch(/svg/);
});

test("the cards have their pictures, and thirteen games fit on one screen", async () => {
  const { host, join, guest } = await openPhoneParty();
  const { relay } = host.link.phones;
  const { notice } = relay;
  relay.notice = (id, told) => {
    const games = told.panel?.offers[0].choices ?? [];
    while (games.length > 0 && games.length < 13) games.push({ ...games[3], id: `game ${games.length}` });
    notice(id, told);
  };
  const captain = await join();
  const { page } = captain;
  await guest();
  await guest();
  await captain.tap("Change game");
  const loaded = () => page.locator(".cards img").evaluateAll((all) => all.filter((it) => it.naturalWidth > 0).length);
  await expect.poll(loaded).toBe(13 + 5 + 2);
  for (const size of [PORTRAIT, LANDSCAPE, { width: 320, height: 568 }]) {
    await page.setViewportSize(size);
    expect(await clashesAmong(page, ".menu button")).toEqual([]);
    const sides = await page
      .locator(".menu button")
      .evaluateAll((all) => all.flatMap((it) => [it.offsetWidth, it.offsetHeight]));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
  }
});

test("the results show each phone its own place, award and totals, and two taps start another game", async () => {
  const { host, party, join } = await openPhoneParty();
  const [captain, guest] = [await join(), await join()];
  await captain.tap("Start");
  await expect.poll(host.screen).toBe("match");
  party.world.mode.teams[1].banked = 999;
  await expect.poll(host.screen).toBe("results");
  const awardOf = ({ seat }) => say(statusFor(party, seat).result.award);
  await shows(guest.page, new RegExp(`1st\\s+${awardOf(guest)}\\s+999/999\\s+Score\\s+1\\s+Win tonight`));
  await shows(captain.page, new RegExp(`2nd\\s+${awardOf(captain)}\\s+0/999\\s+Score\\s+0\\s+Wins tonight`));

  await captain.tap("Change game");
  await captain.tap("Blight");
  await expect.poll(() => [host.screen(), party.settings.mode]).toEqual(["match", "blight"]);
  await expect.poll(() => captain.page.locator(".menu").count()).toBe(0);
  await walks(captain, party);
});

test("until a mode's words come the last status stays up and the pads work, and they are asked for again", async () => {
  const { host, party, join } = await openPhoneParty("mode=blight");
  await join();
  const phone = await join();
  const { page } = phone;
  let tries = 0;
  await page.route(/blight-words/, (route) => void (++tries > 1 || route.abort()));
  host.start();
  await walks(phone, party);
  await expect.poll(() => tries).toBeGreaterThan(1);
  expect(await page.locator(".seated").getAttribute("data-screen")).toBe("lobby");
  await shows(page, "Reload both");

  // With no last status to keep, it shows what it can.
  await page.reload({ waitUntil: "commit" });
  await page.locator('[data-screen="match"]').waitFor();
  await walks(phone, party);
  await page.unroute(/blight-words/);
  await expect.poll(() => page.locator(".who p").innerText()).not.toBe("");
});

test("a farewell whose words do not come at first says that it is one, and then why", async () => {
  const { browser, server } = await openPhoneParty();
  const { page } = await PhonePage.open(browser, server.partyUrl);
  await page.route(/farewell-words/, (route) => route.abort());
  await page.goto(`${server.partyUrl}/j/KKKK`);
  await shows(page, /Disconnected[\s\S]*Try again/);
  await page.unroute(/farewell-words/);
  await shows(page, "No party has the code KKKK");
});
