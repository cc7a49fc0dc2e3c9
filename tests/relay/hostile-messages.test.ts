import { once } from "node:events";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { Phones } from "../../host/net/phones.ts";
import { idFor } from "../../server/rooms.ts";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { Request } from "../../shared/protocol/messages.ts";
import { isNotice } from "../../shared/protocol/notices.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import { liveHost, livePhone } from "../support/live-party.ts";
import { partyOf } from "../support/party.ts";
import { next, relay } from "../support/relay.ts";

const EVENTS = [
  "command",
  "request",
  "notice",
  "turnAway",
  "room",
  "dropped",
  "dismissed",
  "evict",
  "error",
  "__proto__",
];
const anyCount = fc.oneof(fc.nat(20), fc.maxSafeNat());
const anyId = fc.oneof(
  fc.constantFrom(...MODE_IDS, "mode", "arena", "species", "next", "pond", "bee", "larva", "__proto__", "constructor"),
  fc.string(),
);

/** Everything that a phone may send, with values that no real page would. */
const wellFormedRequest = fc.oneof(
  ...Request.options.map(({ entries }) =>
    fc.record(
      Object.fromEntries(
        Object.entries(entries).map(([key, schema]) => {
          if (schema.type === "literal") return [key, fc.constant(schema.literal)];
          const arbitraries = {
            picklist: () => fc.constantFrom(...schema.options),
            number: () => anyCount,
            boolean: () => fc.boolean(),
            string: () => (key === "name" ? fc.string({ unit: "binary", maxLength: 40 }) : anyId),
            optional: () => fc.constantFrom(undefined, "0".repeat(32)),
          };
          return [key, arbitraries[schema.type]()];
        }),
      ),
    ),
  ),
);
const axis = fc.integer({ min: -100, max: 100 });
const wellFormedCommand = fc.tuple(axis, axis, anyCount, anyCount, anyCount, anyCount);
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 3 }),
  fc.uint8Array(),
  fc.constant("x".repeat(1500)),
  fc.constant(() => {}),
);

test.each([1, 2, 3])(
  "an honest room plays on while another, and strangers, send anything at all: seed %i",
  async (seed) => {
    const server = await relay({ trustProxy: true });
    const [honest, besieged] = [await liveHost(server.url), await liveHost(server.url)];
    const [captain, guest] = [
      await livePhone(server.url, honest).isSeated(),
      await livePhone(server.url, honest).isSeated(),
    ];
    captain.connection.ask({ type: "start" });
    await honest.play(0.1);
    const seating = () => honest.party.seats.map(({ id, name, team, device }) => ({ id, name, team, device }));
    const [seatingBefore, worldBefore] = [seating(), honest.party.world];

    const victim = fc.constantFrom(
      ...[captain, guest].map(({ secret }) => idFor(secret, honest.code)),
      "host",
      honest.code,
    );
    const message = fc.oneof(
      { weight: 4, arbitrary: fc.tuple(fc.constant("request"), wellFormedRequest) },
      { weight: 2, arbitrary: fc.tuple(fc.constant("command"), wellFormedCommand) },
      fc.tuple(fc.constant("turnAway"), victim, fc.constant("kicked")),
      fc.tuple(fc.constant("notice"), victim, fc.constant({ type: "pong", sentAt: 9 })),
      fc.tuple(fc.constant("evict"), fc.constant(honest.code), victim, fc.constant("ended")),
      fc.tuple(fc.constantFrom(...EVENTS), victim, wellFormedRequest),
      fc.tuple(fc.constantFrom(...EVENTS), junk, junk),
    );
    const sender = fc.constantFrom(
      { role: "phone", code: besieged.code },
      { role: "phone", code: besieged.code, secret: "1".repeat(32) },
      { role: "host", code: besieged.code },
      { role: "host", code: honest.code },
    );
    const rawFrame = fc.oneof(
      fc.tuple(fc.stringMatching(/^[0-6]{1,2}(\d{1,9}-)?(\/\w*,)?\d{0,2}$/), fc.json()).map((parts) => parts.join("")),
      fc.constantFrom(
        "40",
        '40{"version":1}',
        "40null",
        "40[]",
        "41",
        "42",
        "42[]",
        '451-["command",{"_placeholder":true,"num":7}]',
      ),
      fc.uint8Array(),
    );
    const visit = fc.tuple(
      sender,
      fc.array(message, { minLength: 10, maxLength: 40 }),
      fc.array(rawFrame, { maxLength: 4 }),
    );
    let visits = 0;
    await fc.assert(
      fc.asyncProperty(visit, async ([auth, messages, frames]) => {
        const socket = server.client(auth, { "x-forwarded-for": `10.0.0.${++visits}` });
        const stranger = new WebSocket(`ws://127.0.0.1:${server.port}/socket.io/?EIO=4&transport=websocket`);
        await Promise.all([
          Promise.race([next(socket, "connect"), next(socket, "connect_error")]),
          once(stranger, "open"),
        ]);
        socket.emit("request", { type: "ping", sentAt: 0, roundTripMs: 0 });
        for (const parts of messages) socket.emit(...parts);
        await guest.steers();
        for (const frame of frames) for (const wire of [stranger, socket.io.engine.transport.ws]) wire?.send(frame);
        stranger.close();
        // Nothing of the honest room has reached it.
        expect(JSON.stringify(socket.heard.filter(([event]) => event === "command" || event === "request"))).toBe("[]");
        socket.disconnect();
      }),
      { seed, numRuns: 60, endOnFailure: true },
    );

    expect([seating(), honest.party.world === worldBefore, honest.party.captain]).toEqual([
      seatingBefore,
      true,
      captain.seat().id,
    ]);
    expect([
      besieged.party.seats.filter(({ isPlaying }) => isPlaying).length <= limits.players,
      findViolations(besieged.party.world),
    ]).toEqual([true, []]);
    expect([besieged.party.door.admitted.length > 0, besieged.link.status.trouble]).toEqual([true, null]);
  },
);

test("no order of messages from any phones breaks the party, or makes it say what a phone would refuse", () => {
  const phone = fc.nat(40).map((index) => `phone ${index}`);
  const event = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.tuple(
        fc.constant("answer"),
        phone,
        wellFormedRequest.filter((request) => v.is(Request, request)),
      ),
    },
    {
      weight: 4,
      arbitrary: fc.tuple(fc.constant("answer"), phone, fc.constant({ type: "ping", sentAt: 0, roundTripMs: 0 })),
    },
    {
      weight: 5,
      arbitrary: fc.tuple(
        fc.constant("answer"),
        fc.constant("captain"),
        wellFormedRequest.filter((request) => v.is(Request, request)),
      ),
    },
    fc.tuple(fc.constant("obey"), phone, wellFormedCommand),
    fc.tuple(fc.constant("drop"), phone),
    fc.tuple(
      fc.constant("answer"),
      fc.constant("captain"),
      fc.record({ type: fc.constantFrom("start", "pause", "resume") }),
    ),
  );
  const screens = new Set();
  fc.assert(
    fc.property(fc.array(event, { minLength: 120, maxLength: 120 }), (events) => {
      const room = partyOf([]);
      const { party } = room;
      const phones = new Phones(room.runner, {
        notice(_id, notice) {
          expect(notice).toSatisfy(isNotice);
          expect(Buffer.byteLength(JSON.stringify(notice))).toBeLessThan(limits.host.messageBytes - 100);
        },
        turnAway() {},
      });
      for (const [method, id, ...rest] of events) {
        phones[method](id === "captain" ? (room.captain() ?? id) : id, ...rest);
        room.run(0.05);
        phones.review();
        screens.add(room.screen());
        const devices = party.seats.map(({ device }) => device.id);
        expect([
          party.seats.filter(({ isPlaying }) => isPlaying).length <= limits.players,
          new Set(devices).size,
        ]).toEqual([true, devices.length]);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
  expect([...screens]).toEqual(expect.arrayContaining(["lobby", "match", "paused"]));
});
