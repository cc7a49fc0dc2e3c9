import { Command } from "commander";
import { launchBrowser } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { measureFrame } from "./frame.ts";
import { measurePhoneSize } from "./phone-size.ts";
import { measureBots, measureTicks } from "./tick.ts";

const BUDGETS = { tickMs: 0.5, tickGrowth: 12, botsMs: 0.5, frameMs: 4, phoneKb: 30 };

const { json } = new Command("bench")
  .description("Measures the game against its speed budgets.")
  .option("--json", "print one object, not a table")
  .parse()
  .opts<{ json?: true }>();

// Before the browser starts, so that it takes none of the cores.
const simulation = { ...measureTicks(), ...measureBots() };
const server = await startServer();
const browser = await launchBrowser();
const measured = { ...simulation, ...(await measurePhoneSize(browser, server)), ...(await measureFrame(browser)) };
await browser.close();
await server.close();

const rows = Object.entries(BUDGETS).map(([key, budget]) => {
  const value = Number(measured[key as keyof typeof BUDGETS].toPrecision(3));
  return [key, { measured: value, "at most": budget, met: value <= budget }] as const;
});
if (json) console.log(JSON.stringify(Object.fromEntries(rows.map(([key, row]) => [key, row.measured]))));
else console.table(Object.fromEntries(rows));
