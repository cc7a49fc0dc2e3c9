import { Command } from "commander";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../support/browser.ts";
import { closingAfter } from "../support/closing.ts";
import { parsePattern } from "../support/pattern.ts";
import { type RunningServer, startServer } from "../support/server.ts";
import { countFullRoomTasks, countLongTasks, timeSoftwareFrames } from "./big-screen.ts";
import { timeFrame } from "./frame.ts";
import { measureLeak } from "./leak.ts";
import { measure } from "./measure.ts";
import { measureOpening } from "./opening.ts";
import { measurePhoneSize } from "./phone-size.ts";
import { measureRelayLatency } from "./relay-latency.ts";
import { measureRelayRooms, measureRoomMemory } from "./relay-rooms.ts";
import { timeSaves } from "./save.ts";
import { measureBots, measureSiege, measureTicks } from "./tick.ts";
import { measureTouch } from "./touch.ts";
import { measureLateScreens, measureWatching } from "./watching.ts";

/** They run one at a time, and each stops what it started, so that none takes another's cores. */
const MEASURES = [
  measure({ tickMs: 0.5, tickGrowth: 12 }, measureTicks),
  measure({ webOpenGrowth: 15, webRefusalMs: 1000 }, measureOpening),
  measure({ botsMs: 0.5 }, measureBots),
  measure(
    { frameMs: 4 },
    inBrowser(async (browser) => ({ frameMs: await timeFrame(browser, "busy") })),
  ),
  measure({ blightTickMs: 4, blightGrowth: 12 }, measureSiege),
  measure(
    { blightFrameMs: 8 },
    inBrowser(async (browser) => ({ blightFrameMs: await timeFrame(browser, "siege") })),
  ),
  measure({ longTasksPerMinute: 0 }, inBrowser(countLongTasks)),
  measure({ fullRoomLongTasks: 0 }, inBrowser(countFullRoomTasks)),
  measure({ softwareFrameMs: 33 }, inBrowser(timeSoftwareFrames)),
  measure({ saveMs: 4 }, inBrowser(timeSaves)),
  measure({ watchBehindMs: 120, watchKbPerSecond: 20 }, inBrowser(measureWatching)),
  measure({ watchJoinMs: 2000, watchLongTasks: 0 }, inBrowser(measureLateScreens)),
  measure({ phoneKb: 40, captainKb: null }, inBrowser(measurePhoneSize)),
  measure({ relayP50Ratio: null, relayP50Ms: null }, measureRelayLatency),
  measure({ touchRatio: 1.25, touchMs: null, dragRatio: 1.75, dragHeldMs: null }, measureTouch),
  measure({ relayRooms: null }, measureRelayRooms),
  measure({ roomKb: null, roomResidentKb: null }, measureRoomMemory),
  measure({ hourGrowthKb: 500, hourHeapKb: null }, measureLeak),
];

function inBrowser<Figures>(run: (browser: Browser, server: RunningServer) => Promise<Figures>) {
  return () =>
    closingAfter(async (keep) => {
      const server = keep(await startServer());
      return run(keep(await launchBrowser()), server);
    });
}

const program = new Command("bench")
  .description("Measures the game against its speed budgets.")
  .option("--json", "print one object, not a table")
  .option("--only <pattern>", "measure only the keys that match this regular expression", (text) =>
    parsePattern(text, "i"),
  );
const { json, only = /./ } = program.parse().opts<{ json?: true; only?: RegExp }>();

const keys = MEASURES.flatMap(({ budgets }) => Object.keys(budgets));
if (!keys.some((key) => only.test(key))) program.error(`error: --only matches none of ${keys.join(", ")}.`);

const rows = new Map<string, { measured: number; "at most"?: number; met?: boolean }>();
for (const { budgets, run } of MEASURES) {
  const wanted = Object.entries(budgets).filter(([key]) => only.test(key));
  if (wanted.length === 0) continue;
  const figures = await run();
  for (const [key, budget] of wanted) {
    const figure = Number(figures[key]);
    const measured = Number(figure.toPrecision(3));
    rows.set(key, budget === null ? { measured } : { measured, "at most": budget, met: figure <= budget });
  }
}
if (json) console.log(JSON.stringify(Object.fromEntries(Array.from(rows, ([key, row]) => [key, row.measured]))));
else console.table(Object.fromEntries(rows));
if ([...rows.values()].some(({ met }) => met === false)) process.exitCode = 1;
