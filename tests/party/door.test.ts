import { expect, test } from "vitest";
import { Phones } from "../../host/net/phones.ts";
import { ScriptedParty } from "../../scripts/support/party.ts";
import { createRandom, pick } from "../../shared/math/random.ts";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { doorPanelOf } from "../../shared/party/door.ts";
import { isBot, isConnected, seatOfDevice } from "../../shared/party/seats.ts";
import { botsFor } from "../../shared/party/settings.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import { partyOf, phoneIds } from "../support/party.ts";

function partyWith(ids) {
  const room = partyOf(ids);
  return { ...room, knock: room.join };
}

test("only the captain kicks, and the kicked stay out until they are pardoned, one at a time", () => {
  const room = partyWith(["ann", "bob", "cat", "dan"]);
  room.ask("bob", "kick", { player: room.seat("cat").id });
  room.ask("ann", "kick", { player: room.seat("ann").id });
  expect(room.party.seats).toHaveLength(4);
  for (const id of ["bob", "dan"]) room.ask("ann", "kick", { player: room.seat(id).id });
  room.ask("cat", "let-in", { device: "bob" });
  expect([room.seat("bob"), room.knock("bob")]).toEqual([undefined, "kicked"]);
  room.ask("ann", "let-in", { device: "bob" });
  expect([room.knock("bob"), room.seat("bob") !== undefined, room.knock("dan")]).toEqual([null, true, "kicked"]);
});

test("for ten minutes after a kick, strangers and those who had left knock, and sleepers do not", () => {
  const room = partyWith(["ann", "pest", "pest's other tab", "sleeper"]);
  room.ask("pest's other tab", "leave");
  room.drop("sleeper");
  room.ask("ann", "kick", { player: room.seat("pest").id });
  const walksIn = (id) => room.knock(id) ?? room.seat(id) !== undefined;
  room.run(599);
  expect(["stranger", "pest's other tab", "sleeper"].map(walksIn)).toEqual([false, false, true]);
  room.run(2);
  expect(walksIn("later stranger")).toBe(true);
});

test("eight may knock at once, and a ninth takes the place of the first", () => {
  const room = partyWith(["ann", "pest"]);
  room.ask("ann", "kick", { player: room.seat("pest").id });
  const knocking = () => doorPanelOf(room.party).knocking.map(({ device }) => device);
  for (const id of phoneIds(8)) room.knock(id);
  expect(knocking()).toEqual(phoneIds(8));
  room.knock("phone 8");
  expect(knocking()).toEqual(phoneIds(9).slice(1));
});

test("a flood of strangers does not make the party forget a guest who sleeps", () => {
  const room = partyWith(["ann", "gran"]);
  room.ask("gran", "rename", { name: "Gran" });
  room.drop("gran");
  room.run(121);
  for (const id of phoneIds(300)) {
    room.knock(id);
    room.ask(id, "leave");
  }
  room.knock("gran");
  expect([room.seat("gran").name, room.party.absentees.length]).toEqual(["Gran", 199]);
});

test("a room stays locked while all of its guests sleep", () => {
  const room = partyWith(["ann"]);
  room.ask("ann", "set-lock", { locked: true });
  room.drop("ann");
  room.run(121);
  expect([room.party.seats.length, room.knock("stranger"), room.knock("ann")]).toEqual([0, "locked", null]);
});

test.each(MODE_IDS)("latecomers can come, play and go at any moment of %s", (mode) => {
  const scripted = new ScriptedParty(`mode=${mode}&seed=2&bots=0&target=999`, "hard");
  const { runner } = scripted;
  const { party } = runner;
  party.matchesPlayed[mode] = 1;
  scripted.seat("ann", "bob");
  runner.ask({ type: "start" });
  const random = createRandom(1);
  for (let turn = 0; turn < 100 && party.screen.kind === "match"; turn++) {
    const device = pick(random, phoneIds(14));
    if (seatOfDevice(party, device)) runner.dispatch({ type: "request", device, request: { type: "leave" } });
    else scripted.seat(device);
    for (let tick = 0; tick < 40; tick++) {
      scripted.beginTick();
      runner.tick();
    }
    if (party.world.tick > 0)
      expect([findViolations(party.world), party.world.spiders.length]).toEqual([[], party.seats.length]);
  }
  expect(party.world.tick).toBeGreaterThan(1000);
});

test("a kick in mid-match leaves a bot under a new name, and ends the kicked guest's pause", () => {
  const room = partyWith(["ann", "bob"]);
  room.startPlaying();
  const seat = room.seat("bob");
  room.ask("bob", "rename", { name: "Something rude" });
  room.ask("bob", "pause");
  room.ask("ann", "kick", { player: seat.id });
  expect([isBot(seat), seat.name === "Something rude", room.screen()]).toEqual([true, false, "match"]);
});

test("a lock keeps newcomers out, lets the seated back, and opens when the last has gone", () => {
  const room = partyWith(["ann", "bob"]);
  room.ask("bob", "set-lock", { locked: true });
  expect(room.knock("cat")).toBeNull();
  room.ask("ann", "set-lock", { locked: true });
  room.drop("bob");
  expect([room.knock("dan"), room.knock("bob")]).toEqual(["locked", null]);
  for (const id of ["ann", "bob", "cat"]) room.ask(id, "leave");
  room.run(0.1);
  expect(room.knock("dan")).toBeNull();
});

/** Phones as the host page hears them, since tickets never reach the party itself. */
function withTickets(room) {
  const refusals = new Map();
  const phones = new Phones(room.runner, { notice() {}, turnAway: (id, reason) => refusals.set(id, reason) });
  return {
    ticketFor: (id) => phones.ticketFor(room.seat(id)),
    ping(id, ticket = undefined) {
      phones.answer(id, { type: "ping", sentAt: 0, roundTripMs: 0, ticket });
      return refusals.get(id) ?? null;
    },
  };
}

test("a ticket takes over a dead phone's seat once, and in a locked room only with a yes", () => {
  const room = partyWith(["ann", "bob"]);
  const { ping, ticketFor } = withTickets(room);
  room.startPlaying();
  room.ask("ann", "set-lock", { locked: true });
  const seat = room.seat("bob");
  room.drop("bob");
  const ticket = ticketFor("bob");
  expect([ping("guess", "0".repeat(32)), ping("spare", ticket), room.seat("spare")]).toEqual([
    "locked",
    null,
    undefined,
  ]);
  room.ask("ann", "let-in", { device: "spare" });
  expect([room.seat("spare") === seat, isConnected(seat), room.seat("bob")]).toEqual([true, true, undefined]);
  room.run(1);
  room.drop("spare");
  expect([ping("thief", ticket), JSON.stringify(room.party).includes(ticket)]).toEqual(["locked", false]);
});

test("a ticket is no use once its phone has come back, or to a phone that has a seat", () => {
  const room = partyWith(["ann", "bob"]);
  const { ping, ticketFor } = withTickets(room);
  const seats = [room.seat("ann"), room.seat("bob")];
  room.drop("bob");
  const ticket = ticketFor("bob");
  ping("ann", ticket);
  ping("bob");
  ping("late", ticket);
  expect([room.seat("ann"), room.seat("bob")]).toEqual(seats);
  expect(room.party.seats).toHaveLength(3);
});

test("the room is limited however many relays feed it", () => {
  expect(partyWith(phoneIds(limits.guests)).knock("one more")).toBe("room-full");
});

test("a lock lets back a guest whose seat has lapsed, and a seat outlasts the match that it slept through", () => {
  const room = partyWith(["ann", "bob"]);
  room.ask("ann", "set-lock", { locked: true });
  room.startPlaying();
  room.drop("bob");
  room.run(125);
  room.ask("ann", "to-lobby");
  room.run(100);
  expect(room.seat("bob")).toBeDefined();
  room.run(25);
  expect([room.seat("bob"), room.knock("bob"), room.knock("stranger")]).toEqual([undefined, null, "locked"]);
});

test("after an outage the captain and the seated keep their places, whoever is back first", () => {
  const ids = phoneIds(17);
  const room = partyWith(ids);
  for (const id of ids) room.drop(id);
  room.run(20);
  for (const id of ids.toReversed()) {
    room.knock(id);
    room.run(0.1);
  }
  expect([room.captain(), ids.filter((id) => !room.seat(id).isPlaying)]).toEqual([ids[0], [ids[16]]]);
});

test("leaving and joining again gives back one's own spider, and asks for no bots", () => {
  const room = partyWith(["ann", "bob", "cat"]);
  room.startPlaying();
  const seat = room.seat("bob");
  room.party.world.mode.teams[2].banked = 30;
  for (const id of ["cat", "bob"]) room.ask(id, "leave");
  room.knock("bob");
  expect([room.seat("bob") === seat, botsFor(room.party)]).toEqual([true, 0]);
});

test("a score stays with its seat as tickets pass it from phone to phone and back", () => {
  const room = partyWith(["ann", "bob"]);
  const seat = room.seat("bob");
  const passOn = (from, to, points) => {
    Object.assign(seat, { wins: points, entry: { ...seat.entry, points } });
    room.drop(from);
    room.join(to, seat.id);
  };
  const scoreOf = (id) => [room.seat(id).wins, room.seat(id).entry.points];
  passOn("bob", "spare", 3);
  passOn("spare", "bob", 8);
  room.join("spare");
  expect([room.seat("bob") === seat, scoreOf("bob"), scoreOf("spare")]).toEqual([true, [8, 8], [0, 0]]);
});

test("a guest in the crowd who uses a ticket has their own wins again once they have given the seat back", () => {
  const room = partyWith(phoneIds(17));
  room.startPlaying();
  const { id } = room.seat("phone 1");
  room.seat("phone 16").wins = 2;
  room.drop("phone 1");
  room.join("phone 16", id);
  expect(room.seat("phone 16")).toMatchObject({ id, wins: 0 });
  room.drop("phone 16");
  room.join("phone 1", id);
  room.join("phone 16");
  expect(room.seat("phone 16").wins).toBe(2);
});
