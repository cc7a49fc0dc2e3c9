import { expect, test } from "vitest";
import { playMatch } from "../../scripts/playtest/match.ts";

const play = (skill, seed, more = {}) =>
  playMatch({ mode: "blight", arena: "windowsill", players: 4, skill: [skill], ...more }, seed);

test("four normal bots win the first level in under 4 minutes, after an early fright, and hardly wait", () => {
  const seen = new Set();
  const options = { mode: "blight", arena: "windowsill", players: 4, skill: ["normal"], level: 1 };
  const match = playMatch(options, 1, (_game, _commands, events) => {
    for (const { what } of events) seen.add(what);
  });
  expect([match.outcome, match.violations]).toEqual(["won", []]);
  expect(match.seconds).toBeLessThan(240);
  expect(match.firstDangerSeconds).toBeLessThan(15);
  expect(match.peril).toBeGreaterThan(0.05);
  expect(Math.max(...match.players.map(({ waitingShare }) => waitingShare))).toBeLessThanOrEqual(0.2);
  expect([...seen]).toEqual(expect.arrayContaining(["built", "stomped", "stompedTogether", "nestMends", "queenDied"]));
});

test("a lone hard bot wins the first level", () => {
  expect(play("hard", 1, { players: 1 })).toMatchObject({ level: 1, outcome: "won" });
});

test("four assisted guests get as far as the queen, and break no invariant", () => {
  expect(play("guest", 1, { assist: [true] })).toMatchObject({ figures: { sourcesLeft: 0 }, violations: [] });
});

test.each([1, 2, 3, 4, 5])("nobody playing loses level %i, though not to the opening swarm", (level) => {
  const match = play("idle", level);
  expect(match).toMatchObject({ level, outcome: "lost", reason: "nest" });
  expect(match.seconds).toBeGreaterThan(30);
});
