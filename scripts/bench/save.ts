import type { Browser } from "playwright-core";
import { bundle } from "../support/bundle.ts";
import type { RunningServer } from "../support/server.ts";

/** The page is at the server's address, because a blank one has no storage. */
export async function timeSaves(browser: Browser, server: RunningServer): Promise<{ saveMs: number }> {
  const page = await browser.newPage({ bypassCSP: true });
  await page.goto(server.partyUrl);
  await page.addScriptTag({ content: await bundle("scripts/bench/save-page.ts", "bench") });
  return { saveMs: await page.evaluate<number>("bench.longestSave()") };
}
