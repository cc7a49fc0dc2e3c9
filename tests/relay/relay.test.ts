import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RELAY_LIMITS } from "../../server/limits.ts";
import { heard, next, relay, TRANSPORTS } from "../support/relay.ts";

const SECRET = "a".repeat(32);
const COMMAND = [100, 0, 1, 0, 0, 0];
const PONG = { type: "pong", sentAt: 1 };
const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));

describe.each(TRANSPORTS)("over %s", (transport) => {
  test("commands reach their own host under the relay's name for the phone, and notices come back", async () => {
    const server = await relay({ transport });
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

  test("a room's invitation holds its code", async () => {
    const { room } = await (await relay({ transport, publicUrl: "https://party.example.com" })).host();
    expect(room.invitations).toMatchObject([{ url: `https://party.example.com/j/${room.code}` }]);
  });

  test.each([
    ["no-room", { role: "phone", code: "BBBB" }],
    ["outdated", { role: "host", code: null, version: 0 }],
    ["malformed", { role: "phone", code: { toString: 1 } }],
    ["malformed", { role: "host", code: null, secret: "short" }],
  ])("a connection is refused as %s: %j", async (reason, auth) => {
    expect(await (await relay({ transport })).refusal(auth)).toBe(reason);
  });

  test("silent sockets keep nobody out, and a room full of talking ones refuses a newcomer but not a phone that it knows", async () => {
    const server = await relay({ transport });
    const host = await server.host();
    const lurkers = await Promise.all(Array.from({ length: RELAY_LIMITS.socketsInRoom }, () => server.phone(host)));
    for (let count = 0; count < RELAY_LIMITS.socketsInRoom; count++) {
      (await server.phone(host, count === 0 ? { secret: SECRET } : {})).emit("request", {
        type: "ping",
        sentAt: 0,
        roundTripMs: 0,
      });
      await next(host, "request");
    }
    await expect
      .poll(() => lurkers.map((lurker) => heard(lurker, "dismissed")))
      .toEqual(lurkers.map(() => [["room-full"]]));
    expect(await server.refusal({ role: "phone", code: host.room.code })).toBe("room-full");
    expect((await server.phone(host, { secret: SECRET })).connected).toBe(true);
  });

  test("a phone's secret takes back its id, and the older socket is told that it was replaced", async () => {
    const server = await relay({ transport });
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
    const server = await relay({ transport });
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
    const server = await relay({ transport, hostGraceMs: 300 });
    const host = await server.host();
    const phone = await server.phone(host);
    host.disconnect();
    expect(await next(phone, "dismissed")).toBe("ended");
    expect(await server.refusal({ role: "phone", code: host.room.code })).toBe("no-room");
  });

  test("malformed messages are dropped, and the next good one gets through", async () => {
    const server = await relay({ transport });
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
      host.emit("turnAway", phone.phoneId, junk);
      host.emit("turnAway", junk, "kicked");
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

  test("a host's notice reaches the phone whatever it says", async () => {
    const server = await relay({ transport });
    const host = await server.host();
    const phone = await server.phone(host);
    const notices = [{ type: "status", message: "x".repeat(5000) }, { type: "unheard-of" }, "words", null, nested(32)];
    for (const notice of notices) host.emit("notice", phone.phoneId, notice);
    await expect.poll(() => heard(phone, "notice").flat()).toEqual(notices);
  });

  test.each([
    ["is for no phone", () => [7, PONG]],
    ["is nested too deeply", (id) => [id, nested(33)]],
    ["is nested deeply enough to overflow a stack", (id) => [id, { toJSON: () => nested(2000) }]],
    ["holds binary data", (id) => [id, { data: new Uint8Array(4) }]],
    ["is a callback", (id) => [id, () => {}]],
  ])("a host is told when its notice %s", async (_fault, valuesFor) => {
    const server = await relay({ transport });
    const host = await server.host();
    const phone = await server.phone(host);
    host.emit("notice", ...valuesFor(phone.phoneId));
    await expect.poll(() => heard(host, "dismissed")).toEqual([["malformed"]]);
    expect(phone.heard).toEqual([]);
  });
});
