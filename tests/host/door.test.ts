import { expect, test } from "vitest";
import { Phones } from "../../host/net/phones.ts";
import { isBot, isConnected } from "../../host/party/seats.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { partyOf, phoneIds } from "../support/party.ts";

function partyWith(ids) {
  const room = partyOf([]);
  const knock = (id, ticket = undefined) => {
    const refusal = room.party.door.admit(id, ticket);
    room.party.review();
    return refusal;
  };
  for (const id of ids) knock(id);
  return { ...room, knock, door: room.party.door };
}

test("only the captain kicks, and the kicked stay out until they are pardoned", () => {
  const room = partyWith(["ann", "bob", "cat"]);
  room.ask("bob", "kick", { player: room.seat("cat").id });
  room.ask("ann", "kick", { player: room.seat("ann").id });
  expect(room.party.seats.all).toHaveLength(3);
  room.ask("ann", "kick", { player: room.seat("bob").id });
  room.ask("cat", "pardon");
  expect([room.seat("bob"), room.knock("bob")]).toEqual([undefined, "kicked"]);
  room.ask("ann", "pardon");
  expect(room.knock("bob")).toBeNull();
});

test("a kick in mid-match leaves a bot under a new name, and ends the kicked guest's pause", () => {
  const room = partyWith(["ann", "bob"]);
  room.startPlaying();
  const seat = room.seat("bob");
  room.ask("bob", "rename", { name: "Something rude" });
  room.ask("bob", "pause");
  room.ask("ann", "kick", { player: seat.id });
  expect([isBot(seat), seat.name === "Something rude", room.party.stage.screen]).toEqual([true, false, "match"]);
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

test("a ticket takes over a dead phone's seat, even in a locked room, and only once", () => {
  const room = partyWith(["ann", "bob"]);
  room.startPlaying();
  room.ask("ann", "set-lock", { locked: true });
  const seat = room.seat("bob");
  room.drop("bob");
  const [{ ticket }] = room.door.deadSeats;
  expect([room.knock("guess", "0".repeat(32)), room.knock("spare", ticket)]).toEqual(["locked", null]);
  expect([room.seat("spare") === seat, isConnected(seat), room.seat("bob")]).toEqual([true, true, undefined]);
  room.run(1);
  room.drop("spare");
  expect(room.knock("thief", ticket)).toBe("locked");
});

test("a ticket is no use once its phone has come back, or to a phone that has a seat", () => {
  const room = partyWith(["ann", "bob"]);
  const seats = [room.seat("ann"), room.seat("bob")];
  room.drop("bob");
  const [{ ticket }] = room.door.deadSeats;
  room.knock("ann", ticket);
  room.knock("bob");
  room.knock("late", ticket);
  expect([room.seat("ann"), room.seat("bob")]).toEqual(seats);
  expect(room.party.seats.all).toHaveLength(3);
});

test("the queue is limited however many relays feed it", () => {
  expect(partyWith(phoneIds(limits.phonesInRoom)).knock("one more")).toBe("room-full");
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
  expect([room.party.seats.captain.device.id, room.party.seats.queue.map(({ id }) => id)]).toEqual([ids[0], [ids[16]]]);
});

test("a phone in the queue can use a ticket", () => {
  const room = partyWith([]);
  const phones = new Phones(room.party, { notice() {}, turnAway() {} });
  const ping = (id, ticket = undefined) => phones.answer(id, { type: "ping", sentAt: 0, roundTripMs: 0, ticket });
  for (const id of phoneIds(17)) ping(id);
  const seat = room.seat("phone 3");
  phones.drop("phone 3");
  ping("phone 16", room.door.deadSeats[0].ticket);
  expect([room.seat("phone 16") === seat, room.party.seats.queue]).toEqual([true, []]);
});

test("leaving and joining again gives back one's own spider, and asks for no bots", () => {
  const room = partyWith(["ann", "bob", "cat"]);
  room.startPlaying();
  const seat = room.seat("bob");
  room.party.game.world.teams[2].banked = 30;
  for (const id of ["cat", "bob"]) room.ask(id, "leave");
  room.knock("bob");
  expect([room.seat("bob") === seat, room.party.botsToCome]).toEqual([true, 0]);
});
