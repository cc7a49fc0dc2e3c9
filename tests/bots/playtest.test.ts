import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { asGuest } from "../../scripts/playtest/guest.ts";
import { playMatch } from "../../scripts/playtest/match.ts";
import { figuresFor, playedIn } from "../../scripts/playtest/report.ts";
import { createRandom } from "../../shared/math/random.ts";
import { CHEAP_STRATEGIES } from "../../shared/modes/feast/bot/personas.ts";
import { FEAST_WEBS } from "../../shared/modes/feast/webs.ts";
import { IDLE_COMMAND, isHeld, pressed, released } from "../../shared/protocol/command.ts";

const playtest = (flags) => spawnSync(`npm run -s playtest -- ${flags}`, { shell: true, encoding: "utf8" });
const FOUR = { mode: "feast", arena: "windowsill", players: 4, skill: ["normal"] };

test("a short seeded playtest plays lively matches, and breaks no invariant", () => {
  const { status, stdout, stderr } = playtest(
    "--mode feast --arena windowsill --players 4 --matches 6 --seed 1 --json",
  );
  const { violations, matches } = JSON.parse(stdout);
  expect([status, violations, stderr.includes("Played 6 of 6")]).toEqual([0, 0, true]);
  expect(matches).toMatchObject([1, 2, 3, 4, 5, 6].map((seed) => ({ seed, outcome: "won" })));
  expect(matches[2].hash).toBe(playMatch(FOUR, 3).hash);
  for (const { seconds, players } of matches) {
    expect(seconds).toSatisfy((length) => length > 120 && length < 450);
    expect(players.filter(({ won }) => won)).toHaveLength(1);
  }
  expect(figuresFor(playedIn(matches))).toSatisfy(
    (figures) => figures["jumps/min"] >= 4 && figures["deaths/min"] < 1 && figures["clashes/min"] >= 1.5,
  );
  expect(matches.filter(({ lateLeadChange }) => lateLeadChange).length).toBeGreaterThan(3);
});

test("a drawn web or level is played from its file, and a wrong file is named with its fault", () => {
  const played = ["feast/webs/heart", "blight/levels/1"].map((file) => {
    const { stdout } = playtest(`--web shared/modes/${file}.json --players 2 --matches 1 --json`);
    return JSON.parse(stdout).matches[0];
  });
  expect(played).toMatchObject([{ outcome: "won" }, { outcome: "won" }]);
  expect(played[0].hash).toBe(playMatch({ ...FOUR, players: 2, web: FEAST_WEBS[0].web }, 1).hash);
  const { status, stderr } = playtest("--web README.md");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/README\.md.*Line 1 is not JSON/)]);
});

test("a guest is idle a quarter of the time, in spells of 2 to 4 s, and aims up to 25° off", () => {
  let meant = IDLE_COMMAND;
  const jumper = { command: () => (meant = { ...(isHeld(meant) ? released(meant) : pressed(meant)), x: 1, y: 0 }) };
  const guest = asGuest(jumper, createRandom(1));
  const sent = Array.from({ length: 200_000 }, (_, tick) => guest.command({ world: { tick } }));
  const errors = sent.filter(({ x }) => x !== 0).map(({ x, y }) => (Math.abs(Math.atan2(y, x)) * 180) / Math.PI);
  const spells = sent
    .map(({ x }) => (x === 0 ? "." : " "))
    .join("")
    .split(/ +/)
    .slice(1, -1)
    .map(({ length }) => length / 60);
  expect(errors.length / sent.length).toBeCloseTo(0.75, 1);
  expect(errors.reduce((one, other) => Math.max(one, other))).toBeCloseTo(25, 0);
  expect([Math.min(...spells), Math.max(...spells)].map(Math.round)).toEqual([2, 4]);
});

test("it prints a table, takes a line-up as people type it, and times out when nobody plays", () => {
  const { stdout } = playtest('--players 2 --matches 1 --skill idle --cast "Cricket, fruit fly" --lag 250,0');
  expect(stdout).toMatch(/seat 1: idle, 250 ms late[\s\S]*Timed out: +100%/);
});

test("it plays a whole Cup, of which at least 70% is play", () => {
  const [cup] = JSON.parse(playtest("--mode cup --players 2 --matches 1 --json").stdout).matches;
  expect(cup).toMatchObject({ decidedEarly: expect.any(Boolean), players: [{ played: 7 }, { played: 7 }] });
  expect([cup.seconds > 8 * 60, cup.playingSeconds > 0.7 * cup.seconds]).toEqual([true, true]);
});

test("--list gives the ids", () => {
  expect(JSON.parse(playtest("--list --json").stdout)).toEqual({
    modes: expect.arrayContaining(["feast"]),
    minigames: expect.arrayContaining(["dewdrops"]),
    arenas: expect.arrayContaining(["windowsill"]),
    species: expect.arrayContaining(["fruit-fly"]),
    silks: expect.arrayContaining(["speedy"]),
    personas: ["homebody", "trapper", "daredevil", "hunter"],
  });
});

test.each([
  ["--arena moon", "windowsill"],
  ["--cast larva,unicorn", "'unicorn' is not one of: larva,"],
  ["--skill hard,brilliant", "easy, normal, hard, guest, idle, random"],
  ["--assist yes,maybe", "yes, no"],
  ["--players 17", "from 1 to 16"],
  ["--bogus", "--matches"],
])("%s fails, and lists what is valid", (flags, words) => {
  expect(playtest(flags)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(words) });
});

test("a broken invariant stops the match, and names the seed and the tick", () => {
  const sabotage = ({ world }) => {
    if (world.tick !== 100) return;
    [...world.web.knots.values()][0].x = -500;
    world.web.revision++;
  };
  expect(playMatch(FOUR, 7, sabotage).violations[0]).toMatch(/^seed 7, tick 100: knot \d+ is outside the frame/);
});

// These score within a match's noise of normal play, so it takes the many matches in the balance tables to judge them.
const CLOSE = ["bully", "sandbagger", "hopper", "martyr"];
const LOPSIDED = CHEAP_STRATEGIES.map(({ id }) => id).filter((id) => !CLOSE.includes(id));

test.each([...LOPSIDED, "random"])("a %s loses to normal play", (strategy) => {
  const matches = [1, 2].map((seed) => playMatch({ ...FOUR, skill: [strategy, "normal", "normal", "normal"] }, seed));
  const scoreOf = (skill) => figuresFor(playedIn(matches).filter((player) => player.skill === skill)).score;
  expect(scoreOf(strategy)).toBeLessThan(scoreOf("normal"));
});
