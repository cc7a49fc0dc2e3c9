import { expect, test } from "vitest";
import { Phones } from "../../host/net/phones.ts";
import { StaleCommandFilter } from "../../host/net/stale-command-filter.ts";
import { acceptCommand, neutralFeed, nextCommand } from "../../shared/party/command-feed.ts";
import { PartyRunner } from "../../shared/party/runner.ts";
import { IDLE_COMMAND, isHeld } from "../../shared/protocol/command.ts";
import { partyOf } from "../support/party.ts";

function wire() {
  const feed = neutralFeed();
  let last = IDLE_COMMAND;
  const tick = (count = 1) => {
    for (let done = 0; done < count; done++) last = nextCommand(feed, last);
    return last;
  };
  return { feed, tick, send: (command) => acceptCommand(feed, { ...IDLE_COMMAND, ...command }) };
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
  Object.assign(feed, neutralFeed());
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

test("a stalled connection's backlog is stale however it trickles in, and what follows it is fresh", () => {
  const clock = new StaleCommandFilter();
  const verdicts = [
    [0, 20],
    [120, 150],
    [240, 3200],
    [900, 3450],
    [2500, 3460],
    [3440, 3470],
  ].map(([sentAt, now]) => clock.isStale(sentAt + 5e6, now));
  expect(verdicts).toEqual([false, false, true, true, true, false]);
});

test.each([
  ["a clock that jumps back", 3_600_000, 0],
  ["a network that becomes 900 ms slower", 900, 3000],
])("%s does not leave a phone dead", (_title, shiftMs, withinMs) => {
  const clock = new StaleCommandFilter();
  clock.isStale(0, 0);
  let now = 120;
  while (clock.isStale(now - shiftMs, now)) now += 120;
  expect(now - 120).toBeLessThanOrEqual(withinMs);
});

test.each([
  ["the network stalls", false, 0],
  ["the host page stalls", true, 1],
])("a tap that waits 2 s because %s jumps: %s", (_title, isHostStalled, jumps) => {
  let now = 0;
  const { party } = partyOf([]);
  const phones = new Phones(new PartyRunner(party, () => now), { notice() {}, turnAway() {} });
  phones.answer("ann", { type: "ping", sentAt: 0, roundTripMs: 0 });
  phones.obey("ann", [0, 0, 0, 0, 0, 0]);
  for (now = 50; now < 2000; now += 50) if (!isHostStalled) phones.review();
  phones.review();
  phones.obey("ann", [100, 0, 1, 1, 0, 100]);
  expect(nextCommand(party.seats[0].feed, IDLE_COMMAND).releases).toBe(jumps);
});
