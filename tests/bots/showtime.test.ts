import { expect, test } from "vitest";
import { playMatch } from "../../scripts/playtest/match.ts";
import { distance } from "../../shared/math/vec.ts";

const play = (skill, seed, more = {}) =>
  playMatch({ mode: "showtime", arena: "windowsill", players: 4, skill: skill.split(","), ...more }, seed);
/** One show with each star. */
const season = (skill, more) => [1, 2, 3, 4].map((seed) => play(skill, seed, more));
const winsIn = (shows) => shows.filter(({ outcome }) => outcome === "won").length;

test("hard bots put on a show with each star, and the four fly in four different places", () => {
  const shows = season("hard");
  expect(winsIn(shows)).toBeGreaterThanOrEqual(3);
  const places = shows.map(({ figures }) => ({ x: figures.starAcross, y: figures.starDown }));
  for (const one of places)
    for (const other of places) if (one !== other) expect(distance(one, other)).toBeGreaterThan(0.08);
});

test("nobody playing bores the star, and flooding flops", () => {
  expect(["idle", "flood"].map((skill) => play(skill, 1).reason)).toEqual(["bored", "flop"]);
});

test("one flooder in four does not spoil the show", () => {
  expect(winsIn(season("flood,hard,hard,hard"))).toBeGreaterThanOrEqual(3);
});

test("two normal bots win more often than one beside an idler", () => {
  expect(winsIn(season("normal", { players: 2 }))).toBeGreaterThan(winsIn(season("normal,idle", { players: 2 })));
});

test("with 2 and 16 normal bots danger comes early and nobody waits, and between them they use every move", () => {
  const seen = new Set();
  for (const players of [2, 16]) {
    const options = { mode: "showtime", arena: "windowsill", players, skill: ["normal"] };
    const show = playMatch(options, 2, (_game, _commands, events) => {
      for (const { what } of events) seen.add(what);
    });
    expect(show.firstDangerSeconds).toBeLessThan(45);
    expect(show.peril).toBeGreaterThanOrEqual(0.4);
    for (const { waitingShare } of show.players) expect(waitingShare).toBeLessThanOrEqual(0.2);
  }
  const moves = ["released", "swung", "picked", "fed", "extraLife", "blocked"];
  expect(moves.filter((move) => !seen.has(move))).toEqual([]);
});
