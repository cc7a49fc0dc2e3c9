import { expect, test } from "vitest";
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
