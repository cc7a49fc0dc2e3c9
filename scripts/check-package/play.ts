import { launchBrowser } from "../support/browser.ts";
import { closingAfter } from "../support/closing.ts";
import { proveDrawing } from "../support/drawing.ts";
import { HostPage } from "../support/host-page.ts";
import { PhonePage } from "../support/phone-page.ts";
import { proveSteering } from "../support/playable.ts";

/** Throws unless the game at `origin` draws, seats a phone and obeys it, with no page error and no missing file. */
export const provePlayable = (origin: string): Promise<void> =>
  closingAfter(async (keep) => {
    const browser = keep(await launchBrowser());
    const faults: string[] = [];
    browser.on("context", (context) => {
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("response", (response) => response.status() >= 400 && faults.push(`No ${response.url()}`));
    });
    try {
      const host = await HostPage.open(browser, `${origin}/host?mode=feast&seed=1&bots=0`);
      const phone = await PhonePage.open(browser, (await host.inspect()).joinUrl ?? "");
      await proveSteering(host, phone);
      await proveDrawing(host.page);
      for (const path of ["/", "/bestiary"]) await host.page.goto(origin + path);
    } finally {
      for (const fault of faults) console.error(fault);
    }
    if (faults.length > 0) throw new Error("The pages met the faults above.");
  });
