import { expect, test } from "vitest";
import { localSeating } from "../../host/input/local-player.ts";
import { say } from "../../shared/browser/say.ts";
import { distance, towards } from "../../shared/math/vec.ts";
import { FIRST_LINE_UP } from "../../shared/modes/feast/line-up.ts";
import { gameOf } from "../../shared/party/screens.ts";
import { WarmUp } from "../../shared/party/sideshows.ts";
import { step } from "../../shared/sim/step.ts";
import { islandsOf } from "../../shared/sim/web/graph.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import { mashing } from "../support/matches.ts";
import { partyOf, phoneIds } from "../support/party.ts";

function lobbyOf(...args) {
  const room = partyOf(...args);
  const { places } = room.party.world.mode;
  return {
    ...room,
    places,
    use(id, button) {
      room.put(id, places[button]);
      room.tap(id);
    },
    jumpToIsland(id) {
      room.put(id, { x: 1420, y: 440 });
      room.tap(id, towards(room.spider(id).position, places.start));
    },
  };
}

test("the captain's tap on a knot changes it, and standing there does not", () => {
  const room = lobbyOf(["ann", "bo"]);
  room.put("ann", room.places.first);
  room.run(2);
  expect([room.display().options.arena, say(room.status("ann").button.tap)]).toEqual(["windowsill", "Use"]);
  room.tap("ann");
  expect(room.display().options.arena).toBe("pond");
  for (const button of ["bots", "third", "casting", "second"]) room.use("ann", button);
  expect(room.party.settings).toMatchObject({
    bots: 1,
    casting: true,
    options: { feast: { length: "long", bugs: "starter" } },
  });
});

test("anyone picks their own team; other knots count guests as votes, which carry with a majority", () => {
  const room = lobbyOf(["ann", "bo", "cy"]);
  room.use("bo", "team");
  room.use("bo", "first");
  expect([room.seat("bo").team, room.display().options.arena, room.display().votes.first.length]).toEqual([
    "yellow",
    "windowsill",
    1,
  ]);
  room.use("cy", "first");
  expect(room.display().options.arena).toBe("pond");
});

test("the start takes a jump from most of the players, and nobody can follow on their silk", () => {
  const room = lobbyOf(["ann", "bo", "cy"]);
  room.jumpToIsland("bo");
  room.run(6);
  expect([room.display().island, islandsOf(room.party.world.web).length]).toEqual([{ on: 1, needed: 2 }, 2]);
  room.put("bo", room.places.start);
  room.jumpToIsland("cy");
  expect(room.screen()).toBe("lobby");
  room.run(3);
  expect(room.screen()).toBe("match");
});

test("leaving the island calls the countdown off", () => {
  const room = lobbyOf(["ann"]);
  room.jumpToIsland("ann");
  room.tap("ann", { x: -1, y: 0 });
  room.run(6);
  expect(room.party.screen).toMatchObject({ kind: "lobby", countdownTicks: null });
});

test("everyone spawns near the buttons, nobody dies however they mash, and the drawn web stays whole", () => {
  const { party, places } = lobbyOf(phoneIds(16));
  const game = gameOf(party);
  const lengthOf = () => [...game.world.web.strands.values()].reduce((sum, { length }) => sum + length, 0);
  const drawn = lengthOf();
  expect(Math.max(...game.world.spiders.map(({ position }) => distance(position, places.hub)))).toBeLessThan(350);
  const events = mashing(1, 16, 3600).flatMap((commands) => {
    const happened = step(game, { commands });
    expect(lengthOf()).toBeGreaterThan(drawn - 1e-6);
    return happened.map(({ type }) => type);
  });
  expect([
    events.includes("died"),
    events.filter((type) => type === "jumped").length > 100,
    findViolations(game.world),
  ]).toEqual([false, true, []]);
});

test("bots play behind an empty lobby, and stop when somebody joins", () => {
  const room = partyOf([]);
  const demo = new WarmUp(room.display().warmUp);
  for (let tick = 0; tick < 300; tick++) demo.tick();
  expect(
    demo.game.world.spiders.filter(({ position, previous }) => distance(position, previous) > 0).length,
  ).toBeGreaterThan(1);
  room.join("ann");
  expect(room.display().warmUp).toBeNull();
});

test("a party's first match has the starters, later ones a draw, and the captain can pick", () => {
  const room = partyOf(["ann", "bo"]);
  const nextLineUp = () => {
    room.startPlaying();
    const { species } = room.party.world.setup;
    room.win("ann");
    room.run(2);
    room.ask("ann", "to-lobby");
    return species;
  };
  expect(nextLineUp()).toEqual(FIRST_LINE_UP);
  expect(nextLineUp()).toHaveLength(4);
  for (const id of ["snail", "unicorn", "bee", "moth", "bee"]) room.choose("species", id, "ann");
  room.choose("species", "hornet", "bo");
  room.choose("arena", "forest", "ann");
  expect(nextLineUp()).toEqual(["larva", "snail", "moth"]);
  expect(room.display().options.arena).toBe("forest");
});

test("everyone can land on the island, however many are there already", () => {
  const ids = phoneIds(16);
  const room = partyOf(ids);
  const { places } = room.party.world.mode;
  const from = { x: 1420, y: 440 };
  for (const id of ids.slice(0, 8)) {
    room.put(id, from);
    room.tap(id, towards(from, places.start));
  }
  expect(room.display().island.on).toBe(8);
});

test("a keyboard that joins leaves grave news up", () => {
  const room = partyOf(["ann"]);
  room.runner.dispatch({ type: "crash" });
  localSeating(room.runner).controlsFor({ kind: "keyboard", id: "keys" }).report(0, 0, true);
  expect([room.seat("keys") !== undefined, room.party.news?.message.key]).toEqual([true, "news.crash"]);
});
