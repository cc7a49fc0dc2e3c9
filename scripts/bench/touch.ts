import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { heading } from "../../shared/math/angle.ts";
import { launchBrowser } from "../support/browser.ts";
import { bundle } from "../support/bundle.ts";
import { closingAfter } from "../support/closing.ts";
import { HostPage } from "../support/host-page.ts";
import { PhonePage } from "../support/phone-page.ts";
import type { Service } from "../support/service.ts";
import { quantile } from "../support/statistics.ts";
import { waitFor } from "../support/waiting.ts";
import { startBareRelay, startOurRelay } from "./relays.ts";
import type { Timeline } from "./touch-page.ts";
import { FRAME_MS } from "./traffic.ts";

const ROUNDS = 12;
const TAPS_IN_ROUND = 6;
const MOVES_IN_ROUND = 60;

type Gesture = (phone: PhonePage, beginTiming: () => Promise<void>) => Promise<void>;

/** At any moment of the host's frame, as from a phone that has a clock of its own. */
const tapping: Gesture = async (phone, beginTiming) => {
  const pause = (): Promise<void> => sleep((2 + Math.random()) * FRAME_MS);
  await beginTiming();
  for (let tap = 0; tap < TAPS_IN_ROUND; tap++) {
    await phone.touch("button");
    await pause();
    await phone.lift("button");
    await pause();
  }
};

/** A thumb that circles, read at 120 Hz. The browser hands its moves over once a frame. */
const dragging: Gesture = async (phone, beginTiming) => {
  await phone.steer(heading(-10));
  await beginTiming();
  const steerings: Promise<void>[] = [];
  for (let move = 0; move < MOVES_IN_ROUND; move++) {
    steerings.push(phone.steer(heading((300 * move) / MOVES_IN_ROUND)));
    await sleep(FRAME_MS / 2);
  }
  await Promise.all(steerings);
};

interface Pair {
  readonly phone: PhonePage;
  readonly host: Page;
}

interface Delay {
  readonly heldMs: number;
  readonly wholeMs: number;
}

const median = (delays: Delay[], part: keyof Delay): number =>
  quantile(
    delays.map((delay) => delay[part]),
    0.5,
  );

const timelineOf = (page: Page): Promise<Timeline> => page.evaluate("probe.timeline");

async function probe(page: Page, script: string): Promise<void> {
  await page.addInitScript(`${script}; window.probe = probe;`);
  await page.reload();
}

async function ourPair(browser: Browser, relay: Service, script: string): Promise<Pair> {
  const host = await HostPage.open(browser, `${relay.partyUrl}/host?seed=1&bots=3&target=999`);
  const phone = await PhonePage.open(browser, (await host.inspect()).joinUrl ?? "");
  await phone.name();
  await probe(host.page, script);
  await host.isReady();
  await probe(phone.page, script);
  await phone.tap("Start");
  await host.until(({ screen, tick }) => screen === "match" && tick > 0);
  return { phone, host: host.page };
}

async function barePair(browser: Browser, relay: Service, script: string): Promise<Pair> {
  const host = await browser.newPage();
  await host.goto(`${relay.partyUrl}/host`);
  await probe(host, script);
  const phone = await PhonePage.open(browser, `${relay.partyUrl}/phone`);
  await probe(phone.page, script);
  return { phone, host };
}

const withoutClock = (command = ""): string => command.split(",").slice(0, 5).join();

/** For each pointer event, how long the phone held it, and the time until the host page had its command. */
async function time(gesture: Gesture, { phone, host }: Pair): Promise<Delay[]> {
  await gesture(phone, async () => {
    await sleep(2 * FRAME_MS);
    for (const page of [phone.page, host]) await page.evaluate("probe.clear()");
  });
  const delays = await waitFor("every pointer event to reach the host page", async () => {
    await sleep(2 * FRAME_MS);
    const { events, sent } = await timelineOf(phone.page);
    const { received } = await timelineOf(host);
    const found = events.flatMap((eventAt) => {
      // A heartbeat repeats the command before it, and carries no news.
      const carrier = sent.find(
        ({ at, command }, index) => at >= eventAt && withoutClock(command) !== withoutClock(sent[index - 1]?.command),
      );
      const arrival = received.find(({ command }) => command === carrier?.command);
      return carrier && arrival ? { heldMs: carrier.at - eventAt, wholeMs: arrival.at - eventAt } : [];
    });
    return found.length > 0 && found.length === events.length && found;
  });
  await phone.lift("joystick");
  return delays;
}

/** All four pages stay open in one browser, and the match runs through both pairs' turns. */
export const measureTouch = () =>
  closingAfter(async (keep) => {
    const script = await bundle("scripts/bench/touch-page.ts", "probe");
    const [ourRelay, bareRelay] = [keep(await startOurRelay()), keep(await startBareRelay())];
    const browser = keep(await launchBrowser());
    const bare = await barePair(browser, bareRelay, script);
    const ours = await ourPair(browser, ourRelay, script);
    const compare = async (gesture: Gesture) => {
      const ourDelays: Delay[] = [];
      const bareDelays: Delay[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        ourDelays.push(...(await time(gesture, ours)));
        bareDelays.push(...(await time(gesture, bare)));
      }
      const ms = median(ourDelays, "wholeMs");
      return { ms, ratio: ms / median(bareDelays, "wholeMs"), heldMs: median(ourDelays, "heldMs") };
    };
    // The drag goes first, and so warms both pairs up.
    const drag = await compare(dragging);
    const touch = await compare(tapping);
    return { touchMs: touch.ms, touchRatio: touch.ratio, dragRatio: drag.ratio, dragHeldMs: drag.heldMs };
  });
