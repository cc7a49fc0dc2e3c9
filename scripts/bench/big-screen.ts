// Measures of the real host page, with a match running.

import type { Browser } from "playwright-core";
import { limits, timing } from "../../shared/protocol/limits.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { HostPage, type Inspection } from "../support/host-page.ts";
import type { RunningServer } from "../support/server.ts";
import { LightClient } from "./light-client.ts";

const LONG_TASK_MS = 16.7;
const WATCH_MS = { play: 20_000, results: 12_000, adapting: 8000, frames: 6000 };
const FAST_FORWARD = 12;
const PATIENCE_MS = 90_000;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds. */
  readonly dur?: number;
}

/** One idle player at the keyboard, whose key also turns the sound on, among bots. */
export async function openMatch(browser: Browser, server: RunningServer, query: string): Promise<HostPage> {
  const host = await HostPage.open(browser, `${server.partyUrl}/host?seed=1&${query}`);
  await host.page.keyboard.press("Space");
  await host.until(({ players }) => players.some(({ bot }) => !bot));
  await host.page.keyboard.press("p");
  return host;
}

export async function hurryUntil(host: HostPage, isThere: (state: Inspection) => boolean): Promise<void> {
  await host.hurry(FAST_FORWARD);
  await host.until((state) => state.screen === "match" && isThere(state), PATIENCE_MS);
  await host.hurry(1);
  // The page has frames to catch up on.
  await host.page.waitForTimeout(1000);
}

/** From the browser's own trace of the page's main thread, so that style, layout and collections count too. */
export async function longTasksPerMinuteDuring(
  browser: Browser,
  { page }: HostPage,
  watch: () => Promise<unknown>,
): Promise<number> {
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await page.evaluate('void performance.mark("main thread")');
  const startedAt = performance.now();
  await watch();
  const minutes = (performance.now() - startedAt) / 60_000;
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === "main thread");
  const tasks = events.filter(
    ({ name, pid, tid }) => name.endsWith("::RunTask") && pid === main?.pid && tid === main.tid,
  );
  if (tasks.length === 0) throw new Error("The trace has none of the page's tasks");
  return tasks.filter(({ dur = 0 }) => dur > 1000 * LONG_TASK_MS).length / minutes;
}

export async function countLongTasks(browser: Browser, server: RunningServer): Promise<{ longTasksPerMinute: number }> {
  const rates: number[] = [];
  const watchPlay = async (host: HostPage, fromSeconds: number): Promise<void> => {
    await host.skipGpuWork();
    await hurryUntil(host, ({ tick }) => tick > ticks(fromSeconds));
    rates.push(await longTasksPerMinuteDuring(browser, host, () => host.page.waitForTimeout(WATCH_MS.play)));
  };

  const feast = await openMatch(browser, server, "mode=feast&bots=15");
  await watchPlay(feast, 60);
  await hurryUntil(feast, ({ teams }) => teams.some(({ banked, target }) => banked > 0.9 * target));
  rates.push(
    await longTasksPerMinuteDuring(browser, feast, async () => {
      await feast.page.locator(".placings").waitFor({ timeout: PATIENCE_MS });
      await feast.page.waitForTimeout(WATCH_MS.results);
    }),
  );
  await feast.page.context().close();

  const blight = await openMatch(browser, server, "mode=blight&level=5&bots=15");
  await watchPlay(blight, 120);
  await blight.page.context().close();
  return { longTasksPerMinute: Math.max(...rates) };
}

/** A round of a Cup and its standings, in a full room. Every phone pings, steers and cheers. */
export async function countFullRoomTasks(
  browser: Browser,
  server: RunningServer,
): Promise<{ fullRoomLongTasks: number }> {
  const host = await HostPage.open(browser, `${server.partyUrl}/host?seed=1`);
  await host.skipGpuWork();
  const code = await host.roomCode();
  const phones = Array.from(
    { length: limits.guests },
    () => new LightClient(server.url, { role: "phone", code }, "::1"),
  );
  await Promise.all(phones.map((phone) => phone.next("connect")));
  let beats = 0;
  const beat = setInterval(() => {
    const sentAt = Math.round(performance.now());
    beats++;
    for (const [index, phone] of phones.entries()) {
      const angle = index + beats / 10;
      phone.emit("command", [Math.round(100 * Math.cos(angle)), Math.round(100 * Math.sin(angle)), 0, 0, 0, sentAt]);
      if ((beats + index) % 8 !== 0) continue;
      phone.emit("request", { type: "ping", sentAt, roundTripMs: 0 });
      phone.emit("request", { type: "cheer", serial: beats });
    }
  }, timing.heartbeatMs);
  await host.page.waitForTimeout(2 * timing.pingEveryMs);
  await host.page.keyboard.press("p");
  await host.until(({ tick, cup }) => cup?.standings.length === limits.guests && tick > ticks(20), PATIENCE_MS);
  const fullRoomLongTasks = await longTasksPerMinuteDuring(browser, host, async () => {
    await host.page.locator(".standings .table").waitFor({ timeout: PATIENCE_MS });
    await host.page.waitForTimeout(WATCH_MS.frames);
  });
  clearInterval(beat);
  for (const phone of phones) phone.close();
  return { fullRoomLongTasks };
}

/** The mean time from frame to frame, with all drawing done in software. */
export async function timeSoftwareFrames(
  browser: Browser,
  server: RunningServer,
): Promise<{ softwareFrameMs: number }> {
  const host = await openMatch(browser, server, "mode=feast&bots=7");
  await hurryUntil(host, ({ tick }) => tick > ticks(30));
  await host.page.waitForTimeout(WATCH_MS.adapting);
  const softwareFrameMs = await host.page.evaluate<number>(`(async () => {
    const first = await new Promise(requestAnimationFrame);
    for (let frames = 1; ; frames++) {
      const ms = (await new Promise(requestAnimationFrame)) - first;
      if (ms > ${WATCH_MS.frames}) return ms / frames;
    }
  })()`);
  await host.page.context().close();
  return { softwareFrameMs };
}
