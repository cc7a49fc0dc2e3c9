import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { commandIn } from "../../server/command-packet.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { PackedCommand } from "../../shared/protocol/messages.ts";
import { heard, next, relay } from "../support/relay.ts";

const SECRET = "a".repeat(32);
const COMMAND = [100, 0, 1, 0, 0, 0];
const PONG = { type: "pong", sentAt: 1 };

test("commands reach their own host under the relay's name for the phone, and notices come back", async () => {
  const server = await relay();
  const [host, otherHost] = [await server.host(), await server.host()];
  const [phone, neighbour] = [await server.phone(host), await server.phone(host)];
  phone.emit("command", neighbour.phoneId, COMMAND);
  phone.emit("command", COMMAND);
  expect(await next(host, "command")).toEqual([phone.phoneId, COMMAND]);
  otherHost.emit("notice", phone.phoneId, { ...PONG, sentAt: 666 });
  neighbour.emit("notice", phone.phoneId, { ...PONG, sentAt: 666 });
  host.emit("notice", phone.phoneId, PONG);
  await next(phone, "notice");
  phone.disconnect();
  expect(await next(host, "dropped")).toBe(phone.phoneId);
  expect([phone.heard, neighbour.heard, heard(otherHost, "command")]).toEqual([[["notice", PONG]], [], []]);
});

test("the relay's quick reading of a command agrees with the schema", () => {
  const number = fc.oneof(
    { weight: 12, arbitrary: fc.nat(100) },
    fc.integer({ min: -102, max: 102 }),
    fc.nat(),
    fc.constantFrom(0.5, 1e21, "1", null),
  );
  const verdicts = fc
    .sample(fc.array(number, { minLength: 5, maxLength: 7 }), { seed: 1, numRuns: 2000 })
    .map((command) => {
      const isWellFormed = v.is(PackedCommand, command);
      expect(commandIn(`2${JSON.stringify(["command", command])}`)).toBe(
        isWellFormed ? JSON.stringify(command) : undefined,
      );
      return isWellFormed;
    });
  expect(new Set(verdicts).size).toBe(2);
});

test("a room's invitation holds its code", async () => {
  const { room } = await (await relay({ publicUrl: "https://party.example.com" })).host();
  expect(room.invitations).toMatchObject([{ url: `https://party.example.com/j/${room.code}` }]);
});

test.each([
  ["no-room", { role: "phone", code: "BBBB" }],
  ["outdated", { role: "host", code: null, version: 0 }],
  ["malformed", { role: "phone", code: { toString: 1 } }],
  ["malformed", { role: "host", code: null, secret: "short" }],
])("a connection is refused as %s: %j", async (reason, auth) => {
  expect(await (await relay()).refusal(auth)).toBe(reason);
});

test("a page from another site is refused, and one of our own is not", async () => {
  const server = await relay();
  const auth = { role: "host", code: null };
  expect(await server.refusal(auth, { origin: "http://elsewhere.test" })).toBe("websocket error");
  expect(await next(server.client(auth, { origin: server.url }), "room")).toHaveProperty("code");
});

test("silent sockets keep nobody out, and a room full of talking ones refuses a newcomer but not a phone that it knows", async () => {
  const server = await relay();
  const host = await server.host();
  const lurkers = await Promise.all(Array.from({ length: limits.socketsInRoom }, () => server.phone(host)));
  for (let count = 0; count < limits.socketsInRoom; count++) {
    (await server.phone(host, count === 0 ? { secret: SECRET } : {})).emit("request", {
      type: "ping",
      sentAt: 0,
      roundTripMs: 0,
    });
    await next(host, "request");
  }
  await expect.poll(() => lurkers.filter(({ connected }) => connected)).toEqual([]);
  expect(await server.refusal({ role: "phone", code: host.room.code })).toBe("room-full");
  expect((await server.phone(host, { secret: SECRET })).connected).toBe(true);
});

test("a phone's secret takes back its id, and the older socket is told that it was replaced", async () => {
  const server = await relay();
  const host = await server.host();
  const older = await server.phone(host, { secret: SECRET });
  const dismissal = next(older, "dismissed");
  const newer = await server.phone(host, { secret: SECRET });
  expect(await dismissal).toBe("replaced");
  newer.emit("command", COMMAND);
  expect(await next(host, "command")).toEqual([older.phoneId, COMMAND]);
  expect(heard(host, "dropped")).toEqual([]);
});

test("only the host's secret gets its room back", async () => {
  const server = await relay();
  const host = await server.host({ secret: SECRET });
  const { code } = host.room;
  const phone = await server.phone(host);
  host.disconnect();
  expect((await server.host({ code })).room.code).not.toBe(code);
  const back = await server.host({ code, secret: SECRET });
  phone.emit("command", COMMAND);
  expect([back.room.code, await next(back, "command")]).toEqual([code, [phone.phoneId, COMMAND]]);
});

test("a room whose host stays away ends, and its phones are told", async () => {
  const server = await relay({ hostGraceMs: 300 });
  const host = await server.host();
  const phone = await server.phone(host);
  host.disconnect();
  expect(await next(phone, "dismissed")).toBe("ended");
  expect(await server.refusal({ role: "phone", code: host.room.code })).toBe("no-room");
});

test("malformed messages are dropped, and the next good one gets through", async () => {
  const server = await relay();
  const host = await server.host();
  const phone = await server.phone(host);
  const nearMisses = [
    [101, 0, 0, 0, 0, 0],
    [0.5, 0, 0, 0, 0, 0],
    [0, 0, -1, 0, 0, 0],
    [0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0],
    { type: "rename" },
    { type: "start", extra: 1 },
    { type: "rename", name: "x".repeat(500) },
  ];
  for (const junk of [
    ...nearMisses,
    undefined,
    () => {},
    ...fc.sample(fc.jsonValue({ maxDepth: 2 }), { seed: 1, numRuns: 25 }),
  ]) {
    for (const event of ["command", "request", "nonsense"]) phone.emit(event, junk);
    host.emit("notice", phone.phoneId, junk);
    host.emit("notice", junk, PONG);
  }
  phone.emit("command", COMMAND);
  host.emit("notice", phone.phoneId, PONG);
  await Promise.all([next(host, "command"), next(phone, "notice")]);
  expect([heard(host, "command"), heard(host, "request"), phone.heard]).toEqual([
    [[phone.phoneId, COMMAND]],
    [],
    [["notice", PONG]],
  ]);
});

test("behind a trusted proxy the forwarded host is our own, and is what the QR code holds", async () => {
  const headers = { origin: "https://party.test", "x-forwarded-host": "party.test", "x-forwarded-for": "203.0.113.9" };
  expect(await (await relay()).refusal({ role: "host", code: null }, headers)).toBe("websocket error");
  const { room } = await (await relay({ trustProxy: true })).host({}, headers);
  expect(room.invitations[0].url).toBe(`https://party.test/j/${room.code}`);
});

test("pages are never cached and carry a strict policy; their assets are cached for good", async () => {
  const { url } = await relay();
  for (const route of ["/", "/host", "/host/", "/j/BCDF", "/J/bcdf"]) {
    const response = await fetch(url + route);
    expect([response.status, response.headers.get("cache-control")]).toEqual([200, "no-store"]);
    expect(response.headers.get("content-security-policy")).toSatisfy(
      (policy) => /default-src 'self'/.test(policy) && !/unsafe|upgrade/.test(policy),
    );
    const [script] = (await response.text()).match(/\/assets\/[\w-]+\.js/);
    expect((await fetch(url + script)).headers.get("cache-control")).toContain("immutable");
  }
  expect([(await fetch(`${url}/healthz`)).status, (await fetch(`${url}/package.json`)).status]).toEqual([200, 404]);
});
