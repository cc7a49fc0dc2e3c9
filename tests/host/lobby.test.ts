import { expect, test } from "vitest";
import { statusFor } from "../../host/party/status.ts";
import { FIRST_CAST } from "../../shared/content/casts.ts";
import { distance, towards } from "../../shared/math/vec.ts";
import { step } from "../../shared/sim/step.ts";
import { islandsOf } from "../../shared/sim/web/graph.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import { mashing } from "../support/matches.ts";
import { partyOf, phoneIds } from "../support/party.ts";

function lobbyOf(...args) {
  const room = partyOf(...args);
  const { places } = room.party.game.world.mode;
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
  room.put("ann", room.places.arena);
  room.run(2);
  expect([room.party.settings.arena.id, statusFor(room.party, room.seat("ann")).tapVerb]).toEqual([
    "windowsill",
    "use",
  ]);
  room.tap("ann");
  expect(room.party.game.content.arena.id).toBe("pond");
  for (const button of ["bots", "length", "casting", "cast"]) room.use("ann", button);
  expect(room.party.settings).toMatchObject({ bots: 1, length: "long", casting: true, cast: "starter" });
});

test("anyone picks their own team; other knots count guests as votes, which carry with a majority", () => {
  const room = lobbyOf(["ann", "bo", "cy"]);
  room.use("bo", "team");
  room.use("bo", "arena");
  expect([room.seat("bo").team, room.party.settings.arena.id, room.party.stage.menu.votes.get("arena").size]).toEqual([
    "yellow",
    "windowsill",
    1,
  ]);
  room.use("cy", "arena");
  expect(room.party.settings.arena.id).toBe("pond");
});

test("the start takes a jump from most of the players, and nobody can follow on their silk", () => {
  const room = lobbyOf(["ann", "bo", "cy"]);
  room.jumpToIsland("bo");
  room.run(6);
  expect([room.party.stage.menu.island, islandsOf(room.party.game.world.web).length]).toEqual([
    { on: 1, needed: 2 },
    2,
  ]);
  room.put("bo", room.places.start);
  room.jumpToIsland("cy");
  expect(room.party.stage.screen).toBe("lobby");
  room.run(3);
  expect(room.party.stage.screen).toBe("match");
});

test("leaving the island calls the countdown off", () => {
  const room = lobbyOf(["ann"]);
  room.jumpToIsland("ann");
  room.tap("ann", { x: -1, y: 0 });
  room.run(6);
  expect(room.party.stage).toMatchObject({ screen: "lobby", menu: { countdownTicks: null } });
});

test("everyone spawns near the buttons, nobody dies however they mash, and the drawn web stays whole", () => {
  const { party, places } = lobbyOf(phoneIds(16));
  const { game } = party;
  const lengthOf = () => [...game.world.web.strands.values()].reduce((sum, { length }) => sum + length, 0);
  const drawn = lengthOf();
  expect(Math.max(...game.world.spiders.map(({ position }) => distance(position, places.hub)))).toBeLessThan(350);
  const events = mashing(1, 16, 3600).flatMap((commands) => {
    const happened = step(game, commands);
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
  room.run(5);
  expect(room.party.shown.world).toSatisfy(({ tick, spiders }) => tick > 250 && spiders.length === 4);
  room.join("ann");
  expect(room.party.shown).toBe(room.party.game);
});

test("a party's first match has the starters, later ones a draw, and the captain can pick", () => {
  const room = partyOf(["ann", "bo"]);
  const nextCast = () => {
    room.startPlaying();
    const { cast } = room.party.game.world.setup;
    room.win("ann");
    room.run(2);
    room.ask("ann", "to-lobby");
    return cast;
  };
  expect(nextCast()).toEqual(FIRST_CAST);
  expect(nextCast()).toHaveLength(6);
  for (const id of ["snail", "unicorn", "bee", "moth", "bee"]) room.ask("ann", "toggle-species", { id });
  room.ask("bo", "toggle-species", { id: "hornet" });
  room.ask("ann", "set-arena", { id: "forest" });
  expect(nextCast()).toEqual(["larva", "snail", "moth"]);
  expect(room.party.settings.arena.id).toBe("forest");
});

test("everyone can land on the island, however many are there already", () => {
  const ids = phoneIds(16);
  const room = partyOf(ids);
  const { places } = room.party.game.world.mode;
  const from = { x: 1420, y: 440 };
  for (const id of ids.slice(0, 8)) {
    room.put(id, from);
    room.tap(id, towards(from, places.start));
  }
  expect(room.party.stage.menu.island.on).toBe(8);
});
