import type { Browser } from "playwright-core";
import type { RunningServer } from "../support/server.ts";

/** The controller's HTML, scripts and styles, as the browser received them. */
export async function measurePhoneSize(browser: Browser, server: RunningServer): Promise<{ phoneKb: number }> {
  const page = await browser.newPage();
  await page.goto(`${server.partyUrl}/j/BBBB`, { waitUntil: "networkidle" });
  const bytes = await page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .filter(({ entryType, name }) => entryType === "navigation" || /\.(js|css)$/.test(name))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  await page.close();
  return { phoneKb: bytes / 1000 };
}
