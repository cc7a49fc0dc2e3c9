import { expect, test } from "vitest";
import { playMatch } from "../../scripts/playtest/match.ts";

const play = (skill, { seed = 1, watch, ...more } = {}) =>
  playMatch({ mode: "closing-time", arena: "windowsill", level: 1, players: 4, skill: [skill], ...more }, seed, watch);

test("four normal bots see out a working day, with an early sale, high fives and little waiting", () => {
  const happened = new Set();
  const { outcome, seconds, firstDangerSeconds, players } = play("normal", {
    watch(_game, _commands, events) {
      for (const { what } of events) happened.add(what);
    },
  });
  expect([outcome, seconds, firstDangerSeconds < 45]).toEqual(["won", 180, true]);
  expect([...happened]).toEqual(expect.arrayContaining(["coachCame", "highFived", "lastOrders"]));
  expect(Math.max(...players.map(({ waitingShare }) => waitingShare))).toBeLessThan(0.2);
});

test("a lone normal bot can win a working day", () => {
  expect([1, 2].map((seed) => play("normal", { players: 1, seed }).outcome)).toContain("won");
});

test.each([
  ["idle", 1],
  ["idle", 16],
  ["camper", 4],
])("%s loses a working day in a party of %i", (skill, players) => {
  expect(play(skill, { players })).toMatchObject({ outcome: "lost", reason: "takings" });
});

test("wrecking the shelves, or never leaving the till, sells more than playing properly", () => {
  const peril = (skill) => play(skill).peril + play(skill, { seed: 2 }).peril;
  expect(peril("normal")).toBeLessThan(Math.min(peril("wrecker"), peril("goalie")));
});

test("in Endless, playing lasts far longer than idling or camping at the door", () => {
  const [normal, idle, camper] = ["normal", "idle", "camper"].map((skill) => play(skill, { level: 2 }).seconds);
  expect([normal > 2.5 * idle, normal > 1.5 * camper]).toEqual([true, true]);
});
