import { describe, expect, test } from "vitest";
import { silkparty } from "../support/processes.ts";
import { clientsOf, heard, next, phoneByHand, relay, TRANSPORTS } from "../support/relay.ts";

const COMMAND = [100, 0, 1, 0, 0, 0];
const PING = { type: "ping", sentAt: 7, roundTripMs: 0 };
const PONG = { type: "pong", sentAt: 7 };
const NEVER_MS = 600_000;

const afterRoom = (host) => host.heard.filter(([event]) => event !== "room");

describe.each(TRANSPORTS)("over %s", (transport) => {
  test("a dismissed phone keeps its connection while it reads why, and nothing passes either way", async () => {
    const server = await relay({ transport, limits: { dismissalGraceMs: NEVER_MS } });
    const host = await server.host();
    const [phone, neighbour] = [await server.phone(host), await server.phone(host)];
    host.emit("turnAway", phone.phoneId, "kicked");
    host.emit("notice", phone.phoneId, PONG);
    expect(await next(phone, "dismissed")).toBe("kicked");
    phone.emit("command", COMMAND);
    phone.emit("request", PING);
    for (let trips = 0; trips < 3; trips++) {
      neighbour.emit("command", COMMAND);
      await next(host, "command");
    }
    expect([phone.connected, phone.heard]).toEqual([true, [["dismissed", "kicked"]]]);
    expect(new Set(afterRoom(host).map(([, id]) => id))).toEqual(new Set([neighbour.phoneId]));
  });

  test("the relay hangs up on a dismissed client that stays", async () => {
    const server = await relay({ transport });
    const secret = "a".repeat(32);
    const older = await server.host({ secret });
    await server.host({ secret, code: older.room.code });
    await expect.poll(() => older.connected).toBe(false);
    expect(heard(older, "dismissed")).toEqual([["replaced"]]);
  });

  test("Ctrl-C, even twice, tells every client and refuses newcomers, and then it exits", async () => {
    const server = silkparty(["--port", "0"]);
    const clients = clientsOf(await server.url(), { transport });
    const host = await clients.host();
    const phone = await clients.phone(host);
    server.child.kill("SIGINT");
    expect(await next(phone, "dismissed")).toBe("stopped");
    server.child.kill("SIGINT");
    expect(await clients.refusal({ role: "host", code: null })).not.toBeNull();
    expect((await server.exit).code).toBe(0);
    expect(afterRoom(host)).toEqual([["dismissed", "stopped"]]);
  });

  test("a stopping relay waits for its clients to hang up, and no longer", async () => {
    const server = await relay({ transport, limits: { dismissalGraceMs: NEVER_MS } });
    const host = await server.host();
    const closing = server.close();
    expect(await next(host, "dismissed")).toBe("stopped");
    expect([await server.refusal({ role: "host", code: null }), host.connected]).toEqual(["stopped", true]);
    expect((await fetch(`${server.url}/healthz`)).status).toBe(503);
    host.disconnect();
    await closing;
  });

  test("a phone's last request reaches the host before the news that it has gone", async () => {
    const server = await relay({ transport });
    const host = await server.host();
    const phone = await server.phone(host);
    phone.emit("request", PING).disconnect();
    await next(host, "dropped");
    expect(afterRoom(host)).toEqual([
      ["request", phone.phoneId, PING],
      ["dropped", phone.phoneId],
    ]);
  });

  test("a host's last notice reaches the phone", async () => {
    const server = await relay({ transport });
    const host = await server.host();
    const phone = await server.phone(host);
    host.emit("notice", phone.phoneId, PONG).disconnect();
    await expect.poll(() => phone.heard).toEqual([["notice", PONG]]);
  });
});

test("a request in the same POST as the end of its session reaches the host", async () => {
  const server = await relay();
  const host = await server.host();
  const phone = await phoneByHand(server.url, host);
  await phone.post(`42${JSON.stringify(["request", PING])}`, "41", "1");
  await expect.poll(() => afterRoom(host).map(([event]) => event)).toEqual(["request", "dropped"]);
});

test("a phone that is between polls when the relay stops is still told", async () => {
  const server = await relay({ limits: { dismissalGraceMs: NEVER_MS } });
  const host = await server.host();
  const phone = await phoneByHand(server.url, host);
  server.close();
  await next(host, "dismissed");
  expect(await phone.poll()).toContain('["dismissed","stopped"]');
  await phone.post("1");
});

test("a session that has left its room cannot enter one again", async () => {
  const server = await relay({ limits: { dismissalGraceMs: NEVER_MS } });
  const phone = await phoneByHand(server.url, await server.host());
  await phone.post("41");
  await phone.post(phone.handshake);
  expect(await phone.poll()).toContain("malformed");
});
