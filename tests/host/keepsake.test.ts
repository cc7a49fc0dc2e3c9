import { expect, test } from "vitest";
import { readSettings } from "../../host/party/address-settings.ts";
import { Keepsake } from "../../host/party/keepsake.ts";
import { memoryShelf } from "../../scripts/support/shelf.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import { partyOf } from "../support/party.ts";

const QUERY = "seed=1&bots=2&arena=pond";

function reload(party, { query = QUERY, build = "1", tamper = (text) => text } = {}) {
  const shelf = memoryShelf();
  new Keepsake(() => shelf, { query: QUERY, build: "1" }).save(party);
  shelf.setItem("silkparty.party", tamper(shelf.getItem("silkparty.party")));
  return new Keepsake(() => shelf, { query, build }).open(
    readSettings(new URLSearchParams(query)).settings,
    party.surroundings,
  );
}

function inMidMatch() {
  const room = partyOf(["ann", "bob"], QUERY);
  room.ask("bob", "rename", { name: "蜘蛛" });
  room.ask("ann", "make-captain", { player: room.seat("bob").id });
  room.ask("bob", "set-lock", { locked: true });
  room.ask("bob", "set-casting", { casting: true });
  room.startPlaying();
  room.run(15);
  return room;
}

const namesIn = (party) => party.seats.all.map(({ id, name, team, device }) => [id, name, team, device]);

test("a reload keeps the match, the seats, the captain, the lock and what was taught, and counts down", () => {
  const { party } = inMidMatch();
  const again = reload(party);
  expect([hashWorld(again.game.world), namesIn(again)]).toEqual([hashWorld(party.game.world), namesIn(party)]);
  expect([again.settings, again.chronicle, again.teacher.learnt]).toEqual([
    party.settings,
    party.chronicle,
    party.teacher.learnt,
  ]);
  expect([again.seats.captain.name, again.door.isLocked, again.stage.screen, again.isRunning]).toEqual([
    "蜘蛛",
    true,
    "match",
    false,
  ]);
  expect([again.door.admit({ kind: "phone", id: "ann" }), again.seats.of("ann").droppedAt]).toEqual([null, null]);
});

test("a pause that somebody asked for survives a reload, and one for a hidden page does not", () => {
  const { party } = inMidMatch();
  party.pause("hidden");
  expect(reload(party).stage.screen).toBe("match");
  party.resume();
  party.pause("host");
  expect(reload(party).stage.screen).toBe("paused");
});

test("a reload at the results shows them again, and counts the win once", () => {
  const room = inMidMatch();
  room.win("ann");
  const again = reload(room.party);
  expect([again.stage.screen, again.seats.of("ann").wins]).toEqual(["results", 1]);
});

test("another address asks for another set-up, and keeps the guests", () => {
  const again = reload(inMidMatch().party, { query: "arena=desert" });
  expect([again.stage.screen, again.settings.arena.id, again.seats.people.length]).toEqual(["lobby", "desert", 2]);
});

test("a damaged match falls back to the lobby, and an unreadable party to a new one", () => {
  const { party } = inMidMatch();
  const damaged = reload(party, { tamper: (text) => text.replace("knots", "nots") });
  expect([damaged.stage.screen, damaged.seats.people.length]).toEqual(["lobby", 2]);
  expect(reload(party, { tamper: (text) => text.slice(0, 99) }).seats.all).toEqual([]);
});

test("after an update the guests keep their seats, and the old build's match is left behind", () => {
  const again = reload(inMidMatch().party, { build: "2" });
  expect([again.stage.screen, again.seats.people.length, again.seats.captain.name]).toEqual(["lobby", 2, "蜘蛛"]);
});
