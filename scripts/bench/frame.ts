import type { Browser } from "playwright-core";
import { bundle } from "../support/bundle.ts";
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
