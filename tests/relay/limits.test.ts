import { once } from "node:events";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { RELAY_LIMITS } from "../../server/limits.ts";
import { createRandom, nextRandom } from "../../shared/math/random.ts";
import { makeRoomCode } from "../../shared/protocol/room-code.ts";
import { next, relay, stopClock, TRANSPORTS } from "../support/relay.ts";

const from = (address) => ({ "x-forwarded-for": address });
const codes = (count) => {
  const random = createRandom(1);
  const all = new Set();
  while (all.size < count) all.add(makeRoomCode(4, (limit) => Math.floor(nextRandom(random) * limit)));
  return [...all];
};
const wrongCodes = (count, host) =>
  codes(count + 1)
    .filter((code) => code !== host.room.code)
    .slice(0, count);

test.each(TRANSPORTS)(
  "past 30 wrong codes over %s an address may not guess, but keeps its own room, and others are not held up",
  async (transport) => {
    const server = await relay({ transport, trustProxy: true });
    const [own, other] = [await server.host({}, from("10.0.0.1")), await server.host({}, from("10.0.0.2"))];
    const guesses = wrongCodes(41, own).filter((code) => code !== other.room.code);
    const refusals = await Promise.all(
      guesses.map((code) => server.refusal({ role: "phone", code }, from("10.0.0.1"))),
    );
    expect(refusals.filter((reason) => reason === "no-room")).toHaveLength(RELAY_LIMITS.wrongCodesPerMinute);
    expect(new Set(refusals)).toEqual(new Set(["no-room", "too-many-codes"]));
    // A right guess must look like a wrong one, or the limit would stop nothing.
    expect(await server.refusal({ role: "phone", code: other.room.code }, from("10.0.0.1"))).toBe("too-many-codes");
    expect((await server.phone(own, {}, from("10.0.0.1"))).connected).toBe(true);
    expect((await server.phone(other, {}, from("10.0.0.3"))).connected).toBe(true);
  },
);

test("a whole party that keeps trying its vanished room has made one guess", async () => {
  const server = await relay();
  const tries = Array.from({ length: 100 }, () => server.refusal({ role: "phone", code: "BCDF" }));
  expect(new Set(await Promise.all(tries))).toEqual(new Set(["no-room"]));
});

test.each([
  ["is not believed without --trust-proxy", false, (count) => `10.0.0.${count}`],
  ["is believed only as far as the nearest proxy", true, (count) => `10.0.0.${count}, 10.9.9.9`],
  ["counts one IPv6 network as one address", true, (count) => `2001:db8::${count}`],
  ["counts as the proxy when it is not an address", true, (count) => `nonsense ${count}`],
])("a 31st room from one address is refused, and X-Forwarded-For %s", async (_title, trustProxy, addressFor) => {
  const server = await relay({ trustProxy });
  const secret = "a".repeat(32);
  const first = await server.host({ secret }, from(addressFor(0)));
  for (let count = 1; count < RELAY_LIMITS.roomsPerAddress; count++) await server.host({}, from(addressFor(count)));
  expect(await server.refusal({ role: "host", code: null }, from(addressFor(99)))).toBe("too-many-rooms");
  expect((await server.host({ secret, code: first.room.code }, from(addressFor(0)))).room).toEqual(first.room);
});

const NEW_HOST = { role: "host", code: null };

test.each(TRANSPORTS)(
  "an address holds 30 rooms over %s, however long it waits, and others are not held up",
  async (transport) => {
    const clock = stopClock();
    const server = await relay({ transport, trustProxy: true, hostGraceMs: 600_000 });
    const refusals = await Promise.all(Array.from({ length: 31 }, () => server.refusal(NEW_HOST, from("10.0.0.1"))));
    expect(refusals.filter(Boolean)).toEqual(["too-many-rooms"]);
    clock.pass(120_000);
    expect(await server.refusal(NEW_HOST, from("10.0.0.2"))).toBeNull();
    expect(await server.refusal(NEW_HOST, from("10.0.0.1"))).toBe("too-many-rooms");
  },
);

test("a room counts against its address until it ends", async () => {
  const clock = stopClock();
  const server = await relay({ hostGraceMs: 400, limits: { roomsPerAddress: 1 } });
  const host = await server.host();
  const phone = await server.phone(host);
  host.disconnect();
  expect(await server.refusal(NEW_HOST)).toBe("too-many-rooms");
  await expect.poll(() => clock.pass(400) && phone.heard).toEqual([["dismissed", "ended"]]);
  expect(await server.refusal(NEW_HOST)).toBeNull();
});

test("a relay holds 1,000 rooms, and an empty one expires and makes way", async () => {
  const server = await relay({ trustProxy: true, hostGraceMs: 6000 });
  const hosts = [];
  for (let batch = 0; batch < RELAY_LIMITS.rooms / 25; batch++)
    hosts.push(...(await Promise.all(Array.from({ length: 25 }, () => server.host({}, from(`10.0.0.${batch}`))))));
  expect(new Set(hosts.map(({ room }) => room.code)).size).toBe(RELAY_LIMITS.rooms);
  expect(await server.refusal({ role: "host", code: null })).toBe("relay-full");
  const phone = await server.phone(hosts[0]);
  hosts[0].disconnect();
  expect(await next(phone, "dismissed")).toBe("ended");
  expect((await server.host()).connected).toBe(true);
});

test("a connection that never says who it is, or talks before it has, is closed", async () => {
  const { port } = await relay();
  const open = async () => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
    await once(socket, "message");
    return socket;
  };
  const [silent, wordy] = [await open(), await open()];
  const closings = [silent, wordy].map((socket) => once(socket, "close").then(() => socket));
  wordy.send(`40${JSON.stringify({ padding: "x".repeat(2000) })}`);
  expect(await Promise.race(closings)).toBe(wordy);
  expect(await closings[0]).toBe(silent);
});
