import * as v from "valibot";
import { expect, test } from "vitest";
import { Keepsake } from "../../host/party/keepsake.ts";
import { statusFor } from "../../host/party/status.ts";
import { playMatch } from "../../scripts/playtest/match.ts";
import { pilotFor } from "../../scripts/playtest/pilots.ts";
import { memoryShelf } from "../../scripts/support/shelf.ts";
import { randomPilot } from "../../shared/bots/pilot.ts";
import { createRandom } from "../../shared/math/random.ts";
import { distance } from "../../shared/math/vec.ts";
import { Notice } from "../../shared/protocol/messages.ts";
import { hashWorld, restoreGame, saveWorld } from "../../shared/sim/snapshot.ts";
import { step } from "../../shared/sim/step.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import { partyOf, phoneIds } from "../support/party.ts";

const MODES = ["blight", "showtime", "closing-time"];
const play = (mode, skill, seed, more = {}) =>
  playMatch({ mode, arena: "windowsill", players: 4, skill: [skill], ...more }, seed);

test("four normal bots win Blight's first level, in 3 to 8 minutes", () => {
  expect(play("blight", "normal", 1)).toSatisfy(
    ({ outcome, seconds, players }) =>
      outcome === "won" && seconds > 180 && seconds < 480 && players.every(({ won }) => won),
  );
});

test.each([1, 2, 3, 4, 5])("nobody playing loses Blight's level %i", (level) => {
  expect(play("blight", "idle", level)).toMatchObject({ level, outcome: "lost", reason: "nest" });
});

test("in Showtime, hard bots put on a show, nobody playing bores the star, and flooding flops", () => {
  expect(["hard", "idle", "flood"].map((skill) => play("showtime", skill, 1).reason)).toEqual([
    "curtain",
    "bored",
    "flop",
  ]);
});

test("Showtime's four stars fly in four different places", () => {
  const places = [1, 2, 3, 4]
    .map((level) => play("showtime", "hard", 1, { level }).figures)
    .map(({ starAcross: x, starDown: y }) => ({ x, y }));
  for (const one of places)
    for (const other of places) if (one !== other) expect(distance(one, other)).toBeGreaterThan(0.08);
});

test("in Closing Time, playing lasts far longer than idling or camping at the door", () => {
  const [normal, idle, camper] = ["normal", "idle", "camper"].map((skill) => play("closing-time", skill, 1).seconds);
  expect([normal > 2.5 * idle, normal > 1.5 * camper]).toEqual([true, true]);
});

test.each(MODES)("%s plays the same after a save and a restore, at any moment", (mode) => {
  const options = { mode, arena: "windowsill", players: 3, skill: ["hard"] };
  let copy = null;
  let checks = 0;
  const { violations } = playMatch(options, 5, (game, commands) => {
    if (copy) step(copy, commands);
    if (game.world.tick % 900 !== 0) return;
    if (copy) expect([++checks, hashWorld(copy.world)]).toEqual([checks, hashWorld(game.world)]);
    copy = restoreGame(game.content, saveWorld(game.world));
  });
  expect([violations, checks > 1]).toEqual([[], true]);
});

test.each(MODES)("%s survives mashing, joining, leaving and a reload, through to its results", (mode) => {
  const query = `mode=${mode}&seed=3&bots=2`;
  const room = partyOf(["ann", "bob", "cat"], query);
  const { party } = room;
  party.modesPlayed.add(mode);
  room.ask("ann", "set-lead", { player: room.seat("cat").id });
  room.startPlaying();
  const masher = randomPilot(createRandom(1));
  for (let tick = 0; party.isMatchOn; tick++) {
    if (tick % 400 === 399) room.join(`late ${tick}`);
    if (tick === 900) room.ask("cat", "leave");
    for (const seat of party.seats.people) seat.feed.accept(masher.command());
    party.review();
    party.tick();
    if (tick % 300 !== 0) continue;
    expect(findViolations(party.game.world)).toEqual([]);
    for (const seat of party.seats.people) v.assert(Notice, statusFor(party, seat));
  }
  const shelf = memoryShelf();
  new Keepsake(() => shelf, { query, build: "" }).save(party);
  const again = new Keepsake(() => shelf, { query, build: "" }).open(party.settings, party.surroundings);
  expect([party.stage.screen, again.stage.conclusion]).toEqual(["results", party.stage.conclusion]);
});

test.each([1, 4, 16])("%i who mash get over 15 s of Showtime's cold open, and then kill the star", (players) => {
  const { party, ...room } = partyOf(phoneIds(players), "mode=showtime&seed=1");
  room.startPlaying();
  const pilots = party.seats.all.map((seat) => [
    seat,
    pilotFor(party.game, "flood", seat.id, createRandom(seat.id), 0),
  ]);
  while (party.isMatchOn) {
    for (const [seat, pilot] of pilots) seat.feed.accept(pilot.command(party.game));
    party.tick();
  }
  const { tick, outcome } = party.game.world;
  expect([tick > ticks(15), outcome.reason]).toEqual([true, "flop"]);
});
