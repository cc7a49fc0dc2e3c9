// What the host page answers to phones, with no relay between them.

import { expect, test } from "vitest";
import { Phones } from "../../host/net/phones.ts";
import { limits, timing } from "../../shared/protocol/limits.ts";
import { partyOf, phoneIds } from "../support/party.ts";

function hearing(ids, room = partyOf(ids)) {
  const [notices, refusals] = [[], new Map()];
  const phones = new Phones(room.runner, {
    notice: (_id, notice) => notices.push(notice),
    turnAway: (id, reason) => refusals.set(id, reason),
  });
  return {
    room,
    phones,
    refusals,
    ping: (id) => phones.answer(id, { type: "ping", sentAt: 0, roundTripMs: 0 }),
    /** Returns the types of the notices since the last call. */
    wait(seconds) {
      room.run(seconds);
      phones.review();
      return notices.splice(0).map(({ type }) => type);
    },
  };
}

test("a full room that pings in a flood gets few answers", () => {
  const ids = phoneIds(limits.guests);
  const { ping, wait } = hearing(ids);
  const sent = Array.from({ length: 20 }, () => {
    ids.forEach(ping);
    return wait(0.05);
  });
  expect(sent.flat().length).toBeLessThan(limits.host.messagesPerSecond / 4);
});

test("each of a real phone's pings is answered, and one that comes early gets its status soon", () => {
  const { ping, wait } = hearing(["ann"]);
  for (const seconds of [(0.8 * timing.pingEveryMs) / 1000, 0.1]) {
    ping("ann");
    expect(wait(seconds)).toEqual(["pong", "status"]);
  }
  ping("ann");
  expect([wait(0.1), wait(0.4), wait(0.6)]).toEqual([[], ["status"], []]);
});

test("a request that is repeated after a drop is done once, and a reloaded phone may count from anywhere", () => {
  const { room, phones, wait } = hearing(["ann"]);
  const addBot = (serial) => phones.answer("ann", { type: "choose", offer: "bots", choice: "more", serial });
  addBot(7);
  phones.drop("ann");
  addBot(7);
  expect([room.party.settings.bots, wait(0.05)]).toEqual([1, ["status", "handled"]]);
  phones.drop("ann");
  addBot(1);
  expect(room.party.settings.bots).toBe(2);
});

test("a request that is repeated after a reload of the host page is done once", () => {
  const request = { type: "choose", offer: "bots", choice: "more", serial: 7 };
  const before = hearing(["ann"]);
  before.phones.answer("ann", request);
  const after = hearing(["ann"], before.room.reload(["ann"]));
  after.phones.answer("ann", request);
  expect([after.room.party.settings.bots, after.wait(0.05)]).toEqual([1, expect.arrayContaining(["handled"])]);
});

test("a knocker who is let into a full room is told that it is full", () => {
  const { room, ping, wait, refusals } = hearing(phoneIds(limits.guests));
  room.party.door.waryUntil = Infinity;
  ping("late");
  room.ask("host", "let-in", { device: "late" });
  wait(0.05);
  expect(refusals.get("late")).toBe("room-full");
});
