import type { Browser } from "playwright-core";
import { bundle } from "../support/bundle.ts";
import type { RunningServer } from "../support/server.ts";
import { quantile } from "../support/statistics.ts";

/** The median, because software WebGL shares the cores and now and then stalls the script. */
export async function timeFrame(browser: Browser, scene: "busy" | "siege"): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.setContent("<style>body { margin: 0 } canvas { position: absolute }</style>");
  await page.addScriptTag({ content: await bundle("scripts/bench/frame-page.ts", "bench") });
  const times = await page.evaluate<number[]>(`bench.timeFrames("${scene}")`);
  await page.close();
  return quantile(times, 0.5);
}

/** The page is at the server's address, because a blank one has no storage. */
export async function timeSaves(browser: Browser, server: RunningServer): Promise<{ saveMs: number }> {
  const page = await browser.newPage({ bypassCSP: true });
  await page.goto(server.partyUrl);
  await page.addScriptTag({ content: await bundle("scripts/bench/save-page.ts", "bench") });
  return { saveMs: await page.evaluate<number>("bench.longestSave()") };
}
