import { expect, test } from "vitest";
import { distance } from "../../shared/math/vec.ts";
import { MINIGAME_IDS } from "../../shared/modes/modes.ts";
import { clashesAmong, openParty, openPhoneParty, shows } from "../support/browser.ts";

test("one tap plays a whole Cup to its podium", async () => {
  const { host, join } = await openParty("rounds=3&seed=1&bots=2", { demonstrates: true });
  const phone = await join();
  // On a hurried clock a phone seems to fall silent between its pings, and a room with nobody in it waits.
  await host.page.keyboard.press("Space");
  expect(await host.until(({ players }) => players.length === 4)).toMatchObject({
    screen: "lobby",
    mode: "cup",
    cup: null,
  });
  await phone.tap("Start");
  await host.until(({ screen, mode }) => screen === "intro" && mode === "dewdrops");
  await host.hurry(12);
  await host.until(({ screen }) => screen === "standings", 90_000);
  const { cup } = await host.until(({ screen }) => screen === "podium", 240_000);
  await host.hurry(1);
  expect(cup).toMatchObject({ round: 3, rounds: 3, standings: { length: 4 } });
  await shows(host.page, cup.standings[0].name);
  expect(await clashesAmong(host.page, "button")).toEqual([]);
}, 400_000);

test.each([2, 16])("every minigame obeys a phone's stick and button, among %i players", async (players) => {
  const { host, party, join } = await openPhoneParty(`mode=dewdrops&seed=1&bots=${players - 2}`);
  const phones = [await join(), await join()];
  for (const game of MINIGAME_IDS) {
    host.runner.ask({ type: "to-lobby" });
    host.runner.ask({ type: "choose", offer: "mode", choice: game });
    host.start();
    party.screen.countdownTicks = 0;
    await host.play(0.05);
    expect([party.screen.match.start.mode, party.world.spiders.length]).toEqual([game, players]);
    // In Frog, one of the two may be the frog.
    const phone = phones.find((other) => other.spider().locomotion.kind !== "riding") ?? phones[0];
    const from = phone.spider().position;
    for (let turn = 0; distance(from, phone.spider().position) < 20; turn++) {
      await phone.steer({ x: Math.cos(2 * turn), y: Math.sin(2 * turn) });
      await host.play(0.25);
    }
    const { releases } = phone.spider().command;
    await phone.touch("button");
    await phone.lift("button", "joystick");
    await expect.poll(() => phone.spider().command.releases).toBe(releases + 1);
  }
});
