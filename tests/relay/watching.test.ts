import { deflateSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { isInstalled } from "../../scripts/setup/apt.js";
import { startServer } from "../../scripts/support/server.ts";
import { RELAY_LIMITS } from "../../server/limits.ts";
import { idFor } from "../../server/rooms.ts";
import { Joiner } from "../../shared/broadcast/pieces.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { screenIdOf, tagOf } from "../../shared/protocol/watching.ts";
import { MOST_DELAY_TICKS } from "../../shared/sim/tuning.ts";
import { liveHost, livePhone, liveScreen } from "../support/live-party.ts";
import { redisServer, silkparty } from "../support/processes.ts";
import { badNetwork } from "../support/proxy.ts";
import { heard, next, relay } from "../support/relay.ts";

const ASKING = { shown: null, wantsKeyframe: true };

async function party() {
  const server = await relay();
  const host = await liveHost(server.url);
  const captain = await livePhone(server.url, host).isSeated();
  return { server, host, captain, screen: (options) => liveScreen(server.url, host, options) };
}

test("a screen recovers by itself from a stall, a cut, a wrong hash, a host reload and a relay restart", async () => {
  let server = await startServer();
  onTestFinished(() => server.close());
  let host = await liveHost(server.url, "mode=feast&seed=1&bots=3&target=999");
  await livePhone(server.url, host).isSeated();
  host.start();
  const network = await badNetwork(server.port);
  const screen = await liveScreen(network.url, host).follows(host);

  network.isStalled = true;
  await screen.says("host-away");
  network.isStalled = false;
  await screen.follows(host);

  network.cut();
  await screen.says("offline");
  await screen.follows(host);

  screen.link.mirror.describe().game.world.creaturesMade += 100;
  await screen.follows(host);
  expect(screen.link.mirror.hashes.different).toBe(1);

  host = await host.reload();
  await screen.follows(host);

  await server.close();
  await screen.says("stopped");
  server = await startServer({ port: server.port });
  await screen.follows(host);
  expect(screen.link.mirror.hashes.different).toBe(1);
});

test.runIf(isInstalled("redis-server"))(
  "a screen that only polls, on another relay, watches through Redis until it is removed",
  async () => {
    const redis = await redisServer();
    const [near, far] = await Promise.all([0, 1].map(() => silkparty(["--port", "0", "--redis", redis.url]).url()));
    const host = await liveHost(near, "mode=feast&seed=1&bots=3");
    await livePhone(near, host).isSeated();
    const network = Object.assign(await badNetwork(Number(new URL(far).port)), { webSockets: "strip" });
    const screen = await liveScreen(network.url, host).follows(host);
    host.start();
    await host.play(1);
    await screen.follows(host);
    host.runner.ask({ type: "keep-out", device: screen.id });
    await screen.says("kicked");
  },
);

test("a lock shows a newcomer nothing, and blinds no guest's own phone and no screen that was in", async () => {
  const { server, host, captain, screen } = await party();
  const early = await screen().follows(host);
  host.runner.ask({ type: "set-lock", locked: true });
  const pushy = server.client({ role: "screen", code: host.code });
  const quiet = server.client({ role: "screen", code: host.code });
  pushy.emit("report", ASKING);
  expect(await next(pushy, "dismissed")).toBe("locked");
  await screen({ secret: captain.secret }).follows(host);
  await early.follows(host);
  expect([pushy, quiet].map((socket) => socket.heard.map(([event]) => event))).toEqual([
    ["room", "dismissed"],
    ["room"],
  ]);

  const late = screen();
  await late.says("locked");
  host.runner.ask({ type: "set-lock", locked: false });
  await late.follows(host);
});

test("the captain sees who watches and removes one, which then has to knock as a stranger", async () => {
  const { host, captain, screen } = await party();
  const first = await screen().follows(host);
  await expect.poll(() => first.link.name).not.toBeNull();
  const door = { screens: [{ device: first.id, name: first.link.name }] };
  await captain.reaches({ status: { panel: { watching: 1, door } } });
  captain.connection.ask({ type: "keep-out", device: first.id });
  await first.says("kicked");
  expect(first.link.mirror.describe()).toBeNull();

  const second = screen();
  await second.says("knocking");
  expect(second.link.mirror.describe()).toBeNull();
  captain.connection.ask({ type: "let-in", device: second.id });
  await second.follows(host);
  expect(host.party.seats).toHaveLength(1);
});

test("a room takes sixteen screens and its guests' phones, for one upload", async () => {
  const { host, captain, screen } = await party();
  const sent = vi.spyOn(host.link.socket, "send");
  const screens = Array.from({ length: limits.screens }, () => screen());
  for (const each of screens) await each.follows(host);
  await screen().says("room-full");
  await screen({ secret: captain.secret }).follows(host);
  sent.mockClear();
  const from = host.link.audience.broadcaster.serial;
  await host.play(0.5);
  const packets = sent.mock.calls.filter(([event]) => event === "broadcast");
  expect(packets.length).toBeLessThanOrEqual(host.link.audience.broadcaster.serial - from);
});

test("a screen that falls silent is sent away, and a party with none broadcasts nothing", async () => {
  const { host, screen } = await party();
  expect(host.link.audience.broadcaster).toBeNull();
  const hidden = await screen().follows(host);
  hidden.page.hidden = true;
  await hidden.says("silent");
  expect([host.link.audience.broadcaster, host.party.watchers]).toEqual([null, []]);
  hidden.page.hidden = false;
  hidden.page.dispatchEvent(new Event("visibilitychange"));
  await hidden.follows(host);
});

test("no secret, ticket or device reaches a screen, and it has no say", async () => {
  const { server, host, captain } = await party();
  const guest = await livePhone(server.url, host).isSeated();
  const socket = server.client({ role: "screen", code: host.code });
  const reports = setInterval(() => socket.emit("report", ASKING), 500);
  onTestFinished(() => clearInterval(reports));
  await next(socket, "keyframe");
  socket.emit("request", { type: "ping", sentAt: 0, roundTripMs: 0 });
  socket.emit("request", { type: "set-lock", locked: true });
  host.start();
  const seat = guest.seat();
  guest.close();
  await expect.poll(() => seat.droppedAt).not.toBeNull();
  host.runner.ask({ type: "pause" });
  const ticket = host.link.status.ticketFor(seat);
  const textOf = (event) => {
    const joiner = new Joiner();
    return heard(socket, event).map(([piece]) => joiner.add(piece));
  };
  await expect.poll(() => textOf("keyframe").join()).toContain('"paused"');

  const all = JSON.stringify([textOf("keyframe"), textOf("broadcast"), heard(socket, "notice"), heard(socket, "room")]);
  const secrets = [ticket, host.link.key.secret, captain.secret, guest.secret];
  const devices = host.party.seats.map(({ device }) => device.id);
  expect([...secrets, ...devices].filter((secret) => all.includes(secret))).toEqual([]);
  expect([all.includes(seat.name), host.party.seats.length, host.party.door.isLocked]).toEqual([true, 2, false]);
});

test("a seat is forgiven the delay of the screen that it looks at, and nobody else is", async () => {
  const { server, host, captain } = await party();
  const network = Object.assign(await badNetwork(server.port), { delayMs: () => 75 });
  const screen = await liveScreen(network.url, host).follows(host);
  const atThatScreen = await livePhone(network.url, host, { tv: tagOf(screen.id) }).isSeated();
  const alone = await livePhone(network.url, host).isSeated();
  const pictures = liveScreen(network.url, host, { secret: alone.secret });
  await pictures.follows(host);
  for (const phone of [atThatScreen, alone]) {
    await expect.poll(() => phone.spider().delayTicks).toBeGreaterThanOrEqual(3);
    expect(phone.spider().delayTicks).toBeLessThanOrEqual(MOST_DELAY_TICKS);
  }
  expect([captain.spider().delayTicks, host.party.world.setup.casting]).toEqual([0, false]);
  pictures.close();
  await expect.poll(() => alone.spider().delayTicks).toBe(0);
});

test.each([
  ["no JSON", "{"],
  ["no keyframe", JSON.stringify({ build: "1", serial: 1, ticks: [] })],
  ["an endless inflation", [0, 1, deflateSync(new Uint8Array(3e7))]],
  ["a vast count of pieces", [0, 1e9, new Uint8Array(1)]],
])("a stranger's host that sends %s is refused with a message", async (_name, piece) => {
  vi.spyOn(console, "warn").mockImplementationOnce(() => {});
  const server = await relay();
  const host = await server.host();
  host.on("report", (id) => host.emit("keyframe", [id], piece));
  await liveScreen(server.url, host.room).says("garbled");
});

test("the relay holds a broadcast to its allowance", async () => {
  const server = await relay({ limits: { broadcastBytesPerSecond: 1000 } });
  const host = await server.host();
  const screen = server.client({ role: "screen", code: host.room.code });
  await next(screen, "room");
  host.emit("keyframe", [screenIdOf(idFor(screen.auth.secret, host.room.code))], "x".repeat(9900));
  expect(await next(screen, "keyframe")).toHaveLength(9900);
  host.emit("broadcast", "x".repeat(10_001));
  expect([await next(host, "dismissed"), heard(screen, "broadcast")]).toEqual(["flooding", []]);
  expect(RELAY_LIMITS.socketsInRoom).toBeGreaterThan(limits.screens + limits.guests);
});
