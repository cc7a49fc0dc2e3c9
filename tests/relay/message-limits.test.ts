import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { RELAY_LIMITS } from "../../server/limits.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { heard, next, phoneByHand, relay, stopClock, TRANSPORTS } from "../support/relay.ts";

const COMMAND = [100, 0, 1, 0, 0, 0];
const PING = { type: "ping", sentAt: 7, roundTripMs: 0 };

/** Text that makes an event this many bytes long. Most of its letters take two. */
function filling(bytes, ...event) {
  const left = bytes - `2${JSON.stringify([...event, ""])}`.length;
  return [...event, "é".repeat(Math.floor(left / 2)) + "x".repeat(left % 2)];
}

function repeat(times, act) {
  for (let count = 0; count < times; count++) act();
}

describe.each(TRANSPORTS)("over %s", (transport) => {
  /** `isHeard` proves that the relay still passes on what the sender sends. */
  async function roomWith(role) {
    const server = await relay({ transport });
    const host = await server.host();
    const [phone, neighbour] = [await server.phone(host), await server.phone(host)];
    const isHeard = () =>
      role === "phone"
        ? phone.emit("request", PING) && next(host, "request")
        : host.emit("notice", phone.phoneId, "hello") && next(phone, "notice");
    return { host, phone, neighbour, sender: { host, phone }[role], isHeard };
  }

  test.each(["phone", "host"])("a %s may send its largest message, and is dismissed for a byte more", async (role) => {
    const { sender, neighbour, isHeard } = await roomWith(role);
    sender.emit(...filling(limits[role].messageBytes, "nonsense"));
    await isHeard();
    sender.emit(...filling(limits[role].messageBytes + 1, "nonsense"));
    expect([await next(sender, "dismissed"), neighbour.heard]).toEqual(["too-large", []]);
  });

  test("a message that is far too large is not even read", async () => {
    const { host, phone } = await roomWith("phone");
    phone.emit("nonsense", "x".repeat(100_000));
    expect([await next(host, "dropped"), phone.heard]).toEqual([phone.phoneId, []]);
  });

  test.each(["phone", "host"])("a %s may send ten seconds' messages at once, and no more", async (role) => {
    stopClock();
    const { sender, neighbour, isHeard } = await roomWith(role);
    // Socket.IO's heartbeats count too.
    const heartbeats = 10;
    repeat(10 * limits[role].messagesPerSecond - heartbeats, () => sender.emit("x"));
    await isHeard();
    repeat(heartbeats, () => sender.emit("x"));
    expect([await next(sender, "dismissed"), neighbour.heard]).toEqual(["flooding", []]);
  });

  test("commands past a phone's rate are dropped, and cost it no request", async () => {
    const clock = stopClock();
    const { host, phone, isHeard } = await roomWith("phone");
    for (const seconds of [1, 2]) {
      repeat(limits.phone.messagesPerSecond + 1, () => phone.emit("command", COMMAND));
      await isHeard();
      expect(heard(host, "command")).toHaveLength(seconds * limits.phone.messagesPerSecond);
      clock.pass(1000);
    }
  });

  test("a phone may send 100 requests at once, and then 20 a second", async () => {
    const clock = stopClock();
    const { host, phone } = await roomWith("phone");
    for (const passed of [100, 120]) {
      repeat(101, () => phone.emit("request", PING));
      phone.emit("command", COMMAND);
      await next(host, "command");
      expect(heard(host, "request")).toHaveLength(passed);
      clock.pass(1000);
    }
  });
});

test("a phone that stops reading its WebSocket is dropped, not buffered for", async () => {
  const server = await relay();
  const host = await server.host();
  const [sleeper, neighbour] = [await server.phone(host), await server.phone(host)];
  sleeper.io.engine.transport.ws.pause();
  // It still writes, so that only what it leaves unread can be what drops it.
  const chatter = setInterval(() => sleeper.io.engine.transport.ws?.send("3"), 200);
  onTestFinished(() => clearInterval(chatter));
  const notice = "x".repeat(15_000);
  let sent = 0;
  for (; heard(host, "dropped").length === 0; sent++) {
    host.emit("notice", sleeper.phoneId, notice);
    host.emit("notice", neighbour.phoneId, notice);
    await next(neighbour, "notice");
  }
  // The system's own buffers take a few megabytes first.
  expect([heard(host, "dropped"), sent < 2000]).toEqual([[[sleeper.phoneId]], true]);
});

test("256 KB may wait for a phone's next poll, and a byte more drops it", async () => {
  const server = await relay();
  const host = await server.host();
  const [sleeper, neighbour] = [await phoneByHand(server.url, host), await server.phone(host)];
  const NOTICES = 32;
  const send = async (extraBytes) => {
    for (let count = 1; count <= NOTICES; count++) {
      const [, text] = filling(RELAY_LIMITS.unreadBytes / NOTICES + (count === NOTICES ? extraBytes : 0), "notice");
      host.emit("notice", sleeper.phoneId, text);
    }
    // Two trips, because the news of a drop follows the notice that caused it.
    host.emit("notice", neighbour.phoneId, "done");
    await next(neighbour, "notice");
    neighbour.emit("command", COMMAND);
    await next(host, "command");
  };
  await send(0);
  expect([(await sleeper.poll()).match(/"notice"/g).length, heard(host, "dropped")]).toEqual([NOTICES, []]);
  await send(1);
  expect(heard(host, "dropped")).toEqual([[sleeper.phoneId]]);
});

test("a polling session cannot move to a WebSocket, which its guard would not know", async () => {
  const server = await relay();
  const phone = await phoneByHand(server.url, await server.host());
  await expect(once(new WebSocket(phone.session.replace("polling", "websocket")), "open")).rejects.toThrow("400");
  await phone.post("1");
});
