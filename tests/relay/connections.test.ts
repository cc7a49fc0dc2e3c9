import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { RELAY_LIMITS } from "../../server/limits.ts";
import { silkparty } from "../support/processes.ts";
import { clientsOf, next, phoneByHand, pollingUrl, relay, TRANSPORTS } from "../support/relay.ts";

/** Other systems have only one loopback address, or no `ulimit`. */
const onLinux = test.runIf(process.platform === "linux");

const COMMAND = [100, 0, 1, 0, 0, 0];
const NEW_HOST = { role: "host", code: null };
const HEALTH_CHECK = "GET /healthz HTTP/1.1\r\nHost: relay\r\n\r\n";
const halfAPost = (path) =>
  `POST ${path} HTTP/1.1\r\nHost: relay\r\nContent-Type: text/plain\r\nContent-Length: 2\r\n\r\n3`;
const upgradeTo = (path) =>
  `GET ${path} HTTP/1.1\r\nHost: relay\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
  `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${"A".repeat(22)}==\r\n\r\n`;

/** A bare connection, which keeps what it is sent. */
async function dial(url, { from = "127.0.0.1", says = "", ...options } = {}) {
  const socket = connect({ host: "127.0.0.1", port: new URL(url).port, localAddress: from, ...options });
  onTestFinished(() => void socket.destroy());
  socket.received = "";
  socket.on("data", (chunk) => (socket.received += chunk)).on("error", () => {});
  await once(socket, "connect");
  if (says) socket.write(says);
  return socket;
}

async function dialMany(url, count, options) {
  const sockets = [];
  while (sockets.length < count) sockets.push(await dial(url, options));
  return sockets;
}

const isServed = (socket) =>
  new Promise((resolve) => {
    if (socket.closed) resolve(false);
    socket.once("data", () => resolve(true)).once("close", () => resolve(false));
    socket.write(HEALTH_CHECK);
  });

async function plays(phone, host) {
  phone.emit("command", COMMAND);
  await expect.poll(() => host.heard.some(([event, id]) => event === "command" && id === phone.phoneId)).toBe(true);
  host.emit("notice", phone.phoneId, { type: "pong", sentAt: 1 });
  await next(phone, "notice");
}

onLinux.each([
  ["idle connections", ["127.0.0.9"], ""],
  ["idle connections from three addresses", ["127.0.0.7", "127.0.0.8", "127.0.0.9"], ""],
  ["idle connections from the party's own address", ["127.0.0.1"], ""],
  ["halves of a POST", ["127.0.0.9"], halfAPost("/")],
  ["WebSockets", ["127.0.0.9"], upgradeTo("/socket.io/?EIO=4&transport=websocket")],
])(
  "under ulimit -n 1024, a party plays on, loads the page and reconnects through 1,028 %s",
  async (_flood, addresses, says) => {
    const url = await silkparty(["--port", "0"], {}, { openFiles: 1024 }).url();
    const host = await clientsOf(url).host();
    const phone = await clientsOf(url).phone(host);
    for (const from of addresses) await dialMany(url, 1028 / addresses.length, { from, says });
    expect((await fetch(`${url}/j/${host.room.code}`)).status).toBe(200);
    await plays(phone, host);
    for (const transport of TRANSPORTS) await plays(await clientsOf(url, { transport }).phone(host), host);
  },
);

onLinux.each(TRANSPORTS)(
  "under ulimit -n 1024, 64 guests at one address load the page and play over %s",
  async (transport) => {
    const url = await silkparty(["--port", "0"], {}, { openFiles: 1024 }).url();
    const clients = clientsOf(url, { transport });
    const hosts = await Promise.all([1, 2, 3, 4].map(() => clients.host()));
    const join = async (host) => {
      const agent = new Agent({ keepAlive: true });
      onTestFinished(() => agent.destroy());
      const load = async () =>
        (await once(get(`${url}/j/${host.room.code}`, { agent }), "response"))[0].resume().statusCode;
      // A browser opens up to six connections, and keeps them.
      expect(await Promise.all(Array.from({ length: 6 }, load))).toEqual(Array(6).fill(200));
      const phone = await clientsOf(url, { transport, agent }).phone(host);
      await plays(phone, host);
      return phone;
    };
    const phones = [];
    for (const host of hosts) phones.push(...(await Promise.all(Array.from({ length: 16 }, () => join(host)))));
    expect([...hosts, ...phones].filter(({ connected }) => connected)).toHaveLength(68);
  },
);

describe("connections", () => {
  onLinux("an address may have 500, and one more closes its longest idle and nobody else's", async () => {
    const { url } = await relay({ limits: { requestMs: 60_000 } });
    const bystander = await dial(url, { from: "127.0.0.2" });
    const [first, second, ...rest] = await dialMany(url, RELAY_LIMITS.connectionsPerAddress);
    expect([await isServed(rest.at(-1)), await isServed(first)]).toEqual([true, true]);
    expect(await isServed(await dial(url))).toBe(true);
    expect(await Promise.all([first, second, rest[0], bystander].map(isServed))).toEqual([true, false, true, true]);
  });

  test("behind a trusted proxy they are limited only in all", async () => {
    const { url } = await relay({ trustProxy: true, limits: { connections: 8, connectionsPerAddress: 2 } });
    const sockets = await dialMany(url, 8);
    for (const socket of sockets) expect(await isServed(socket)).toBe(true);
    expect([await isServed(await dial(url)), await isServed(sockets[0])]).toEqual([true, false]);
  });

  test("when every one is playing, it is the newcomer that is refused", async () => {
    const server = await relay({ trustProxy: true, limits: { connections: 2 } });
    const host = await server.host();
    const phone = await server.phone(host);
    expect(await isServed(await dial(server.url))).toBe(false);
    await plays(phone, host);
  });

  test("one that asks for an upgrade to nothing is closed, though it never closes its own side", async () => {
    const { url } = await relay();
    const socket = await dial(url, { says: upgradeTo("/nothing"), allowHalfOpen: true });
    // Writing fails only once the relay has let go of its side altogether.
    await expect.poll(() => new Promise((resolve) => socket.write("?", resolve))).toBeInstanceOf(Error);
  });

  test.each([
    [4, 4],
    [5, 0],
  ])("one that sends %i requests without waiting gets %i answers", async (requests, answers) => {
    const socket = await dial((await relay()).url, { says: HEALTH_CHECK.repeat(requests) });
    const outcome = () => [socket.received.split("200 OK").length - 1, socket.closed];
    await expect.poll(outcome).toEqual([answers, answers === 0]);
  });

  onLinux("one that queues up downloads and leaves has no file kept open for it", async () => {
    const pagesDirectory = mkdtempSync(join(tmpdir(), "silkparty-"));
    onTestFinished(() => rmSync(pagesDirectory, { recursive: true }));
    const file = join(pagesDirectory, "assets", "large.bin");
    mkdirSync(join(pagesDirectory, "assets"));
    writeFileSync(file, Buffer.alloc(32_000_000));
    const isTheFile = (descriptor) => {
      try {
        return readlinkSync(`/proc/self/fd/${descriptor}`) === file;
      } catch {
        return false;
      }
    };
    const { url } = await relay({ pagesDirectory });
    const socket = await dial(url, { says: "GET /assets/large.bin HTTP/1.1\r\nHost: relay\r\n\r\n".repeat(4) });
    await once(socket, "data");
    socket.destroy();
    await expect.poll(() => readdirSync("/proc/self/fd").filter(isTheFile)).toEqual([]);
  });
});

describe.each(TRANSPORTS)("sessions over %s", (transport) => {
  const from = (address) => ({ "x-forwarded-for": address });

  test("an address may have 256, and no more until one ends", async () => {
    const server = await relay({ transport, trustProxy: true, limits: { handshakeMs: 60_000 } });
    const open = () => fetch(pollingUrl(server.url), { headers: from("10.0.0.1") }).then((response) => response.text());
    for (let count = 1; count < RELAY_LIMITS.sessionsPerAddress; count += 15)
      await Promise.all(Array.from({ length: 15 }, open));
    const last = await server.host({}, from("10.0.0.1"));
    expect(await server.refusal(NEW_HOST, from("10.0.0.1"))).toMatch(/error$/);
    expect(await server.refusal(NEW_HOST, from("10.0.0.2"))).toBeNull();
    last.disconnect();
    await expect.poll(() => server.refusal(NEW_HOST, from("10.0.0.1"))).toBeNull();
  });

  test("are limited in all", async () => {
    const server = await relay({ transport, trustProxy: true, limits: { sessions: 2 } });
    const refusals = [];
    for (const address of ["10.0.0.1", "10.0.0.2", "10.0.0.3"])
      refusals.push(await server.refusal(NEW_HOST, from(address)));
    expect(refusals).toEqual([null, null, expect.stringMatching(/error$/)]);
  });
});

describe("time limits", () => {
  test("a request that comes slowly is answered, and one that never ends is cut off", async () => {
    const server = await relay();
    const { pathname, search } = new URL((await phoneByHand(server.url, await server.host())).session);
    const unfinished = ["", "GET / HTTP/1.1\r\nHost:", halfAPost("/"), halfAPost(pathname + search)];
    const sockets = await Promise.all(unfinished.map((says) => dial(server.url, { says })));
    const slow = await dial(server.url, { says: HEALTH_CHECK.slice(0, 10) });
    await sleep(RELAY_LIMITS.requestMs / 2);
    slow.write(HEALTH_CHECK.slice(10));
    await expect.poll(() => sockets.map(({ closed }) => closed)).toEqual([true, true, true, true]);
    expect([slow.received, slow.closed]).toEqual([expect.stringContaining("200 OK"), false]);
  });

  test("a poll and a WebSocket outlast the time that a request may take", async () => {
    const server = await relay({ limits: { requestMs: 2000 } });
    const host = await server.host();
    const phone = await clientsOf(server.url, { transport: "polling" }).phone(host);
    // The relay's first heartbeat ends a poll that has waited for 3 s.
    await next(phone.io, "ping");
    await plays(phone, host);
  });

  test("a connection is kept between requests, until it has been silent too long", async () => {
    const socket = await dial((await relay({ limits: { silenceMs: 2000 } })).url);
    expect([await isServed(socket), await isServed(socket)]).toEqual([true, true]);
    await expect.poll(() => socket.closed).toBe(true);
  });
});
