import { expect, test } from "vitest";
import { CommandFeed } from "../../host/party/command-feed.ts";
import { IDLE_COMMAND, isHeld } from "../../shared/protocol/command.ts";

function wire() {
  const feed = new CommandFeed();
  let last = IDLE_COMMAND;
  const tick = (count = 1) => {
    for (let done = 0; done < count; done++) last = feed.next(last);
    return last;
  };
  return { feed, tick, send: (command) => feed.accept({ ...IDLE_COMMAND, ...command }) };
}

test("a flick and a tap between two ticks still jump the way that the stick pointed", () => {
  const { send, tick } = wire();
  send({});
  send({ x: 1, presses: 1 });
  send({ presses: 1, releases: 1 });
  expect(tick()).toMatchObject({ x: 1, presses: 1, releases: 1 });
  expect(tick()).toMatchObject({ x: 0, releases: 1 });
});

test("a phone that reloads starts counting again, and neither jumps nor loses its button", () => {
  const { feed, send, tick } = wire();
  send({ presses: 40, releases: 40 });
  expect(tick().releases).toBe(0);
  feed.interrupt();
  send({});
  tick(15);
  send({ presses: 1, releases: 1 });
  expect(tick().releases).toBe(1);
});

test("silence goes neutral within 500 ms, and the release that comes late never jumps", () => {
  const { send, tick } = wire();
  send({ x: 1, presses: 1 });
  expect(isHeld(tick(20))).toBe(true);
  expect(tick(10)).toEqual({ x: 0, y: 0, presses: 1, releases: 0, cancels: 1 });
  send({ x: 1, presses: 1, releases: 1 });
  expect(tick()).toMatchObject({ x: 1, releases: 0 });
});

test("a cancelled press never jumps", () => {
  const { send, tick } = wire();
  send({ x: 1, presses: 1 });
  tick();
  send({ x: 1, presses: 1, cancels: 1 });
  expect(tick()).toMatchObject({ releases: 0, cancels: 1 });
});

test("absurd counts are one tap at most", () => {
  const { send, tick } = wire();
  send({});
  send({ presses: 2 ** 40, releases: 2 ** 41 });
  expect(tick(5)).toMatchObject({ presses: 1, releases: 1, cancels: 0 });
});

test("taps that a stalled connection had queued never jump, and the next fresh one does", () => {
  const { send, tick } = wire();
  send({});
  tick(120);
  for (const taps of [0, 1, 2]) {
    send({ x: 1, presses: taps, releases: taps });
    tick(2);
  }
  expect(tick(10)).toMatchObject({ x: 1, releases: 0 });
  send({ x: 1, presses: 3, releases: 3 });
  expect(tick().releases).toBe(1);
});
