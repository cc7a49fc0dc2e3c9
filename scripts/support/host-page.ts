import type { Browser, Page } from "playwright-core";
import type { inspect } from "../../shared/party/inspect.ts";

export type Inspection = ReturnType<typeof inspect>;

declare global {
  interface Window {
    silkparty: { inspect(): Inspection };
  }
}

const SKIP_GPU_WORK = `for (const call of ["clear", "drawArrays", "drawElements"])
  if (window.WebGL2RenderingContext) WebGL2RenderingContext.prototype[call] = () => {};`;

/** Drawing and composing the field in software would take every core. Every frame's script still runs. */
export const UNSEEN = `${SKIP_GPU_WORK} {
  const hide = () => document.getElementById("field")?.style.setProperty("opacity", "0");
  addEventListener("DOMContentLoaded", hide);
  hide();
}`;

/** An expression that makes a page's clock run this many times as fast, from then on. */
export const hurrying = (pace: number): string => `void (() => {
  const [real, shown] = [Performance.prototype.now.call(performance), performance.now()];
  performance.now = () => shown + ${pace} * (Performance.prototype.now.call(performance) - real);
})()`;

/** The big screen in a real browser. */
export class HostPage {
  constructor(readonly page: Page) {}

  /** `scripts` run before the page's own. */
  static async open(
    browser: Browser,
    url: string,
    viewport = { width: 1280, height: 720 },
    scripts: readonly string[] = [],
  ): Promise<HostPage> {
    const host = new HostPage(await (await browser.newContext({ viewport })).newPage());
    for (const script of scripts) await host.page.addInitScript(script);
    await host.page.goto(url);
    await host.isReady();
    return host;
  }

  async isReady(): Promise<void> {
    await this.page.locator("#field canvas").first().waitFor();
    await this.until(({ joinUrl }) => joinUrl !== null);
  }

  /** Software WebGL gives a few frames a second, at which fine steering takes luck. Every frame's script still runs. */
  async skipGpuWork(): Promise<void> {
    await this.page.evaluate(`${SKIP_GPU_WORK} null`);
  }

  async hurry(pace: number): Promise<void> {
    await this.page.evaluate(hurrying(pace));
  }

  inspect(): Promise<Inspection> {
    return this.page.evaluate(() => window.silkparty.inspect());
  }

  async roomCode(): Promise<string | undefined> {
    return (await this.inspect()).joinUrl?.split("/").pop();
  }

  /** Waits for a state that passes `isMet`, and returns it. */
  async until(isMet: (state: Inspection) => unknown, timeoutMs = 45_000): Promise<Inspection> {
    for (const deadline = Date.now() + timeoutMs; ; await this.page.waitForTimeout(20)) {
      const state = await this.inspect();
      // A screen that watches has no state until its first picture.
      if (state && isMet(state)) return state;
      const { screen, tick, players, teams } = state ?? {};
      if (Date.now() > deadline)
        throw new Error(`Never came true: ${isMet}\n${JSON.stringify({ screen, tick, players, teams })}`);
    }
  }
}
