import { expect, test } from "vitest";
import { LANDSCAPE, PhonePage } from "../../scripts/support/phone-page.ts";
import { openParty, shows } from "../support/browser.ts";
import { livePhone } from "../support/live-party.ts";

test("a phone joins in mid-match, and gets its seat back after a reload", async () => {
  const { host, join } = await openParty();
  await (await join()).tap("Start");
  await host.until(({ screen, tick }) => screen === "match" && tick > 0);
  const late = await join();
  const { name, team } = late.me(await host.until(({ teams }) => teams.length === 2));
  await shows(late.page, "0 / 60");

  await late.page.reload();
  expect(await late.name()).toBe(name);
  await late.touch("button");
  const back = await host.until((state) => late.me(state).state === "aiming");
  expect(back.players).toMatchObject([{}, { name, team, connected: true }]);
});

test("a second tab takes the seat, and the older one says so", async () => {
  const { host, join, joinUrl } = await openParty();
  const phone = await join();
  const name = await phone.name();
  const tab = await phone.page.context().newPage();
  await tab.goto(joinUrl);
  await shows(tab, name);
  await shows(phone.page, "another tab");
  expect((await host.inspect()).players).toMatchObject([{ name, connected: true }]);
});

test("a cancelled touch, a blur or a rotation lets go of everything, and never jumps", async () => {
  const { host, join } = await openParty();
  const phone = await join();
  const interruptions = [
    () => phone.cancelTouches(),
    () => phone.page.evaluate(() => dispatchEvent(new Event("blur"))),
    () => phone.page.setViewportSize(LANDSCAPE),
  ];
  const { x, y } = phone.me(await host.inspect());
  for (const interrupt of interruptions) {
    await phone.touch("button");
    await host.until((state) => phone.me(state).state === "aiming");
    await interrupt();
    await host.until((state) => phone.me(state).state === "walking");
    await phone.lift("button");
  }
  await phone.touch("button");
  await phone.steer({ x: 0.7, y: 0.7 });
  await phone.cancelTouches();
  const { tick } = await host.inspect();
  const after = phone.me(await host.until((state) => state.tick > tick + 60));
  // The two fingers are cancelled one after the other, so it may take a step. The shortest jump is 70 u.
  expect([after.state, Math.hypot(after.x - x, after.y - y) < 35]).toEqual(["walking", true]);
});

test("a name is only ever text, and a phone can change its colour and swap its sides", async () => {
  const { host, join } = await openParty();
  const phone = await join();
  await phone.tap("Menu");
  await phone.page.getByRole("textbox").fill("<i>蜘蛛</i>");
  await phone.tap("green triangle");
  await phone.tap("Swap hands");
  await phone.tap("Done");
  await shows(host.page, "<i>蜘蛛</i>");
  await host.until(({ players }) => players[0].team === "green");
  await phone.page.reload();
  expect((await phone.touch("button")).x).toBeLessThan((await phone.touch("joystick")).x);
});

test("a wrong code says what to do, and the right one is accepted as typed", async () => {
  const { browser, server, host, joinUrl } = await openParty();
  const code = joinUrl.split("/").pop();
  const { page } = await PhonePage.open(browser, server.partyUrl);
  const enter = async (typed) => {
    await page.getByLabel("Room code").fill(typed);
    await page.keyboard.press("Enter");
  };
  await enter("no");
  await shows(page, "not a room code");
  await enter("kkkk");
  await shows(page, /No party has the code KKKK\s+Check the code/);
  await enter(` ${[...code.toLowerCase()].join(" ")}`);
  await host.until(({ players }) => players.length === 1);
});

test("a 17th is told that its turn is coming, and gets the next free place", async () => {
  const { browser, server, host, joinUrl } = await openParty();
  const crowd = Array.from({ length: 16 }, () => livePhone(server.url, { code: joinUrl.split("/").pop() }));
  await host.until(({ players }) => players.length === 16);
  const { page } = await PhonePage.open(browser, joinUrl);
  await shows(page, /Your turn is coming/);
  crowd[5].connection.leave();
  await page.locator('[data-control="button"]').waitFor();
});
