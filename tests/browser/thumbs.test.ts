// What real hands do to the phone's page.

import { expect, test } from "vitest";
import { doorPanelOf } from "../../shared/party/door.ts";
import { peopleIn } from "../../shared/party/seats.ts";
import { isHeld } from "../../shared/protocol/command.ts";
import { openPhoneParty, shows } from "../support/browser.ts";

const [LEFT, RIGHT, UP] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
];

const steers = (phone, stick) => expect.poll(() => phone.spider().command).toMatchObject(stick);

/** Holds the page's clock still, so that a brush is as short on a slow machine as on a quick one. */
const stopClock = (page) =>
  page.evaluate(() => {
    const down = [];
    const now = performance.now.bind(performance);
    window.skipped = 0;
    for (const type of ["pointerdown", "pointermove"]) {
      addEventListener(type, () => down.push(type), true);
      addEventListener(type, () => down.pop());
    }
    const stoppedAt = now();
    performance.now = () => (down.length > 0 ? stoppedAt + window.skipped : now());
  });

test("a finger that brushes the stick or the button changes nothing", async () => {
  const { host, join } = await openPhoneParty();
  const phone = await join();
  await stopClock(phone.page);
  await phone.steer(RIGHT);
  await steers(phone, RIGHT);
  await phone.steer(UP, "stray");
  await host.play(0.2);
  await steers(phone, RIGHT);
  await phone.lift("stray");
  await host.play(0.2);
  await steers(phone, RIGHT);
  await phone.steer(LEFT);
  await steers(phone, LEFT);

  await phone.touch("button");
  await phone.touch("button", "stray");
  await phone.lift("stray");
  await host.play(0.2);
  await expect.poll(() => isHeld(phone.spider().command)).toBe(true);
  expect(phone.spider().command.releases).toBe(0);
});

test("a palm that was there first blocks neither the stick nor the button, even if it has slid", async () => {
  const { join } = await openPhoneParty();
  const phone = await join();
  await stopClock(phone.page);
  await phone.touch("joystick", "stray");
  await phone.steer(RIGHT);
  await steers(phone, RIGHT);
  await phone.lift("joystick");
  await steers(phone, { x: 0, y: 0 });

  await phone.steer(UP, "stray");
  await phone.touch("joystick");
  await phone.page.evaluate("skipped += 600");
  await phone.steer(LEFT);
  await steers(phone, LEFT);
  await phone.lift("joystick", "stray");

  await phone.touch("button", "stray");
  await phone.page.evaluate("skipped += 2100");
  await phone.touch("button");
  await expect.poll(() => isHeld(phone.spider().command)).toBe(true);
  await phone.lift("button");
  await expect.poll(() => phone.spider().command.releases).toBe(1);
});

test("Back closes the menu and never leaves the controller, and the join page offers the room", async () => {
  const { server, host, join } = await openPhoneParty();
  const phone = await join();
  const { page } = phone;
  await page.goto(server.partyUrl);
  await phone.tap(`Back to ${host.code}`);
  await phone.tap("Start");
  await host.play(0.1);
  const goBack = () =>
    page.evaluate(
      () =>
        new Promise((done) => {
          addEventListener("popstate", () => done());
          history.back();
        }),
    );
  await phone.tap("Menu");
  await goBack();
  await expect.poll(() => page.locator(".menu").count()).toBe(0);
  await goBack();
  await goBack();
  await phone.steer(RIGHT);
  await steers(phone, RIGHT);
  await phone.lift("joystick");

  await phone.tap("Menu");
  await phone.tap("Leave the party");
  await shows(page, "You have left");
  await expect.poll(() => page.evaluate("history.state")).toBeNull();
  await page.goBack();
  await shows(page, "Join the party");
  expect(await page.getByText("Back to").count()).toBe(0);
});

test("a double tap never hits what its first half brought up, and kicking and ending ask first", async () => {
  const { host, party, join, guest } = await openPhoneParty();
  const captain = await join();
  const { page } = captain;
  const [first, second] = [(await guest()).seat().name, (await guest()).seat().name];
  await guest();
  const people = () => peopleIn(party).length;
  const sides = () => page.locator(".pads").getAttribute("class");

  await captain.doubleTap("Menu", () => shows(page, "Swap hands"));
  await captain.tap("Settings");
  await captain.doubleTap(`Kick ${first}`, () => shows(page, `Kick ${first}?`));
  expect([people(), await sides()]).toEqual([4, "pads"]);
  await captain.doubleTap("Yes, kick", () => expect.poll(people).toBe(3));
  // The rows move when the phone hears of the kick, or of a slow host, and a tap at that moment misses.
  await shows(page, "Let back in");
  const question = page.getByRole("alertdialog");
  for (let tries = 0; tries < 3 && (await question.count()) === 0; tries++) {
    await captain.tap(`Kick ${second}`);
    await question.waitFor({ timeout: 3000 }).catch(() => null);
  }
  await captain.tap("Yes, kick");
  await captain.tap(`Let back in ${first}`);
  await expect.poll(() => doorPanelOf(party).kicked.map(({ name }) => name)).toEqual([second]);
  await captain.tap("Done");

  await captain.tap("Start");
  await host.play(0.1);
  await captain.tap("Menu");
  await captain.tap("Pause");
  await captain.doubleTap("End", () => shows(page, "End the match?"));
  expect(host.screen()).toBe("paused");
  await captain.doubleTap("Yes, end it", () => shows(page, "Start"));
  await host.play(0.3);
  expect([host.screen(), people(), captain.spider().command.presses]).toEqual(["lobby", 2, 0]);

  await captain.tap("Menu");
  await captain.tap("Settings");
  await captain.doubleTap("Add bot", () => shows(page, "Bots: 1"));
  await shows(page, "Bots: 2");
});

test("the name field holds the name, erasing it goes back to the last one, and Enter ends the edit", async () => {
  const { join, guest } = await openPhoneParty();
  const phone = await join();
  const { keyboard } = phone.page;
  const field = phone.page.getByRole("textbox");
  const isNamed = (name) => expect.poll(() => phone.seat.name).toBe(name);
  await phone.tap("Menu");
  await field.tap();
  await keyboard.type("Alexandr");
  await isNamed("Alexandr");
  await phone.tap("Done");
  await phone.tap("Menu");
  await field.tap();
  await keyboard.press("End");
  await keyboard.type("a");
  await keyboard.press("Enter");
  await isNamed("Alexandra");
  expect(await field.evaluate((input) => input === document.activeElement)).toBe(false);

  await field.fill("Bob");
  await isNamed("Bob");
  for (const _letter of "Bob") await keyboard.press("Backspace");
  await keyboard.press("Enter");
  await isNamed("Alexandra");
  await field.fill("\u2800\u2800");
  await keyboard.press("Enter");
  await expect.poll(() => field.inputValue()).toBe("Alexandra");

  const sam = await guest();
  sam.connection.ask({ type: "rename", name: "Sam" });
  await sam.reaches({ status: { name: "Sam" } });
  await field.fill("sam");
  await keyboard.press("Enter");
  await expect.poll(() => field.inputValue()).toBe("sam 2");
});
