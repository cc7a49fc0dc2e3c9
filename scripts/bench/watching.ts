// Measures of a real watching page, behind a link that takes 50 ms each way, give or take 5.

import type { Browser } from "playwright-core";
import { limits, timing } from "../../shared/protocol/limits.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { openBadNetwork } from "../support/bad-network.ts";
import { PARTY_HOST } from "../support/browser.ts";
import { closingAfter, type Keep } from "../support/closing.ts";
import { HostPage, UNSEEN } from "../support/host-page.ts";
import type { RunningServer } from "../support/server.ts";
import { quantile } from "../support/statistics.ts";
import { hurryUntil, longTasksPerMinuteDuring, openMatch } from "./big-screen.ts";
import { LightClient } from "./light-client.ts";

const MEASURE_MS = 15_000;
const SETTLE_MS = 3000;

async function farFrom(host: HostPage, server: RunningServer, keep: Keep) {
  const network = Object.assign(keep(await openBadNetwork(server.port)), { delayMs: () => 45 + 10 * Math.random() });
  return { network, url: `http://${PARTY_HOST}:${network.port}/watch/${await host.roomCode()}` };
}

/** For each frame, the tick that it shows and when, by the clock that both pages share. */
const framesOf = ({ page }: HostPage): Promise<[tick: number, at: number][]> =>
  page.evaluate(`(async () => {
    const frames = [];
    for (const until = Date.now() + ${MEASURE_MS}; Date.now() < until; await new Promise(requestAnimationFrame))
      frames.push([silkparty.inspect().tick, Date.now()]);
    return frames;
  })()`);

/** A Feast of sixteen phones whose thumbs never rest. */
export const measureWatching = (
  browser: Browser,
  server: RunningServer,
): Promise<{ watchBehindMs: number; watchKbPerSecond: number }> =>
  closingAfter(async (keep) => {
    const host = await HostPage.open(browser, `${server.partyUrl}/host?mode=feast&seed=1`, undefined, [UNSEEN]);
    const code = await host.roomCode();
    const phones = Array.from({ length: limits.players }, () =>
      keep(new LightClient(server.url, { role: "phone", code }, "::1")),
    );
    await Promise.all(phones.map((phone) => phone.next("connect")));
    let beats = 0;
    const beat = setInterval(() => {
      const sentAt = Math.round(performance.now());
      beats++;
      for (const [index, phone] of phones.entries()) {
        const [angle, taps] = [index + beats / 20, Math.floor((beats + 7 * index) / 120)];
        const stick = [Math.cos(angle), Math.sin(angle)].map((tilt) => Math.round(100 * tilt));
        if (beats % timing.commandsPerSecond === index) phone.emit("request", { type: "ping", sentAt, roundTripMs: 0 });
        phone.emit("command", [...stick, taps, taps, 0, sentAt]);
      }
    }, 1000 / timing.commandsPerSecond);
    keep({ close: () => clearInterval(beat) });
    await host.until(({ players }) => players.length === limits.players);
    await host.page.keyboard.press("p");
    await host.until(({ screen, tick }) => screen === "match" && tick > 0);

    const { network, url } = await farFrom(host, server, keep);
    const screen = await HostPage.open(browser, url, undefined, [UNSEEN]);
    await screen.page.waitForTimeout(SETTLE_MS);
    const bytesBefore = network.bytesDown;
    const [played, shown] = await Promise.all([framesOf(host), framesOf(screen)]);
    const playedAt = new Map(played.reverse());
    const delays = shown.flatMap(([tick, at]) => (playedAt.has(tick) ? at - Number(playedAt.get(tick)) : []));
    return { watchBehindMs: quantile(delays, 0.5), watchKbPerSecond: (network.bytesDown - bytesBefore) / MEASURE_MS };
  });

/** Both are late in a Blight 5 of sixteen, whose world is the largest. */
export const measureLateScreens = (
  browser: Browser,
  server: RunningServer,
): Promise<{ watchJoinMs: number; watchLongTasks: number }> =>
  closingAfter(async (keep) => {
    const host = await openMatch(browser, server, "mode=blight&level=5&bots=15");
    await host.page.evaluate(`${UNSEEN} null`);
    await hurryUntil(host, ({ tick }) => tick > ticks(120));

    const { url } = await farFrom(host, server, keep);
    const screen = new HostPage(await browser.newPage({ viewport: { width: 1280, height: 720 } }));
    await screen.page.addInitScript(UNSEEN);
    const connecting = screen.page.waitForEvent("websocket").then(() => performance.now());
    await screen.page.goto(url);
    await screen.isReady();
    await screen.page.evaluate("new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))");
    const watchJoinMs = performance.now() - (await connecting);
    await screen.page.close();

    // The first reads nothing, and so never stops asking for a keyframe.
    const auth = { role: "screen", code: await host.roomCode() };
    const screens = Array.from({ length: limits.screens }, () => keep(new LightClient(server.url, auth, "::1")));
    await Promise.all(screens.map((each) => each.next("connect")));
    screens[0]?.stopReading();
    const reports = setInterval(() => {
      for (const each of screens) each.emit("report", { shown: null, wantsKeyframe: each === screens[0] });
    }, timing.pingEveryMs);
    keep({ close: () => clearInterval(reports) });
    const watchLongTasks = await longTasksPerMinuteDuring(browser, host, () => host.page.waitForTimeout(MEASURE_MS));
    return { watchJoinMs, watchLongTasks };
  });
