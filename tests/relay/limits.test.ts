import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { createRandom, nextRandom } from "../../shared/math/random.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { makeRoomCode } from "../../shared/protocol/room-code.ts";
import { heard, next, relay } from "../support/relay.ts";

const COMMAND = [100, 0, 1, 0, 0, 0];
const from = (address) => ({ "x-forwarded-for": address });
const codes = (count) => {
  const random = createRandom(1);
  const all = new Set();
  while (all.size < count) all.add(makeRoomCode((limit) => Math.floor(nextRandom(random) * limit)));
  return [...all];
};
const wrongCodes = (count, host) =>
  codes(count + 1)
    .filter((code) => code !== host.room.code)
    .slice(0, count);

test.each([
  ["phone", 1000, 1100],
  ["host", 16_000, 17_000],
])("a %s may send %i bytes, and is cut off for %i, alone", async (role, most, tooMany) => {
  const server = await relay();
  const host = await server.host();
  const [phone, neighbour] = [await server.phone(host), await server.phone(host)];
  const sender = { phone, host }[role];
  sender.emit("nonsense", "x".repeat(most));
  phone.emit("command", COMMAND);
  await next(host, "command");
  // Counted in bytes, not characters.
  sender.emit("nonsense", "é".repeat(tooMany / 2));
  await next(sender, "disconnect");
  expect([heard(sender, "dismissed"), neighbour.connected]).toEqual([[["too-large"]], true]);
});

test("a phone's backlog is throttled, a flood is cut off, and its neighbour feels neither", async () => {
  const server = await relay();
  const host = await server.host();
  const [flooder, neighbour] = [await server.phone(host), await server.phone(host)];
  const rate = limits.phone.messagesPerSecond;
  const startedAt = performance.now();
  for (let count = 0; count < 5 * rate; count++) flooder.emit("command", COMMAND);
  await expect.poll(() => heard(host, "command").length).toBeGreaterThanOrEqual(rate - 1);
  expect(flooder.connected).toBe(true);
  for (let count = 0; count < 50 * rate; count++) flooder.emit("nonsense");
  await next(host, "dropped");
  expect(heard(host, "command").length).toBeLessThanOrEqual(rate * (1 + (performance.now() - startedAt) / 1000));
  await expect.poll(() => heard(flooder, "dismissed")).toEqual([["flooding"]]);
  neighbour.emit("command", COMMAND);
  expect(await next(host, "command")).toEqual([neighbour.phoneId, COMMAND]);
});

test("a phone that stops reading is dropped, not buffered for", async () => {
  const server = await relay();
  const host = await server.host();
  const [sleeper, neighbour] = [await server.phone(host), await server.phone(host)];
  sleeper.io.engine.transport.ws.pause();
  // It still writes, so that only what it leaves unread can be what drops it.
  const chatter = setInterval(() => sleeper.io.engine.transport.ws?.send("3"), 200);
  onTestFinished(() => clearInterval(chatter));
  const notice = { type: "pong", sentAt: 1, padding: "x".repeat(15_000) };
  let sent = 0;
  for (; heard(host, "dropped").length === 0; sent++) {
    host.emit("notice", sleeper.phoneId, notice);
    host.emit("notice", neighbour.phoneId, notice);
    await next(neighbour, "notice");
  }
  // The system's own buffers take a few megabytes first.
  expect([heard(host, "dropped"), sent < 2000]).toEqual([[[sleeper.phoneId]], true]);
});

test("past 30 wrong codes an address may not guess, but keeps its own room, and others are not held up", async () => {
  const server = await relay({ trustProxy: true });
  const [own, other] = [await server.host({}, from("10.0.0.1")), await server.host({}, from("10.0.0.2"))];
  const guesses = wrongCodes(41, own).filter((code) => code !== other.room.code);
  const refusals = await Promise.all(guesses.map((code) => server.refusal({ role: "phone", code }, from("10.0.0.1"))));
  expect(refusals.filter((reason) => reason === "no-room")).toHaveLength(limits.wrongCodesPerMinute);
  expect(new Set(refusals)).toEqual(new Set(["no-room", "too-many-codes"]));
  // A right guess must look like a wrong one, or the limit would stop nothing.
  expect(await server.refusal({ role: "phone", code: other.room.code }, from("10.0.0.1"))).toBe("too-many-codes");
  expect((await server.phone(own, {}, from("10.0.0.1"))).connected).toBe(true);
  expect((await server.phone(other, {}, from("10.0.0.3"))).connected).toBe(true);
});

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
])("the 31st new room in a minute is refused, and X-Forwarded-For %s", async (_title, trustProxy, addressFor) => {
  const server = await relay({ trustProxy });
  const secret = "a".repeat(32);
  const first = await server.host({ secret }, from(addressFor(0)));
  for (let count = 1; count < limits.roomsPerMinute; count++) await server.host({}, from(addressFor(count)));
  expect(await server.refusal({ role: "host", code: null }, from(addressFor(99)))).toBe("too-many-rooms");
  expect((await server.host({ secret, code: first.room.code }, from(addressFor(0)))).room).toEqual(first.room);
});

test("a relay holds 1,000 rooms, and an empty one expires and makes way", async () => {
  const server = await relay({ trustProxy: true, hostGraceMs: 6000 });
  const hosts = [];
  for (let batch = 0; batch < limits.rooms / 25; batch++)
    hosts.push(...(await Promise.all(Array.from({ length: 25 }, () => server.host({}, from(`10.0.0.${batch}`))))));
  expect(new Set(hosts.map(({ room }) => room.code)).size).toBe(limits.rooms);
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
