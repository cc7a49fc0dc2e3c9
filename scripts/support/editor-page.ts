import type { Browser, BrowserContextOptions, Page } from "playwright-core";

type Point = readonly [x: number, y: number];

const STEPS = 4;

/** The editor in its own browser profile, worked by a mouse, or by real touch points if it has a touch screen. */
export class EditorPage {
  private constructor(
    readonly page: Page,
    private readonly hasTouch: boolean,
  ) {}

  /** `scripts` run before the page's own. */
  static async open(
    browser: Browser,
    url: string,
    device: BrowserContextOptions,
    scripts: readonly string[] = [],
  ): Promise<EditorPage> {
    const context = await browser.newContext(device);
    for (const script of scripts) await context.addInitScript(script);
    const page = await context.newPage();
    await page.goto(url);
    await page.locator("#field canvas").first().waitFor();
    return new EditorPage(page, device.hasTouch === true);
  }

  async press(label: string): Promise<void> {
    const button = this.page.getByRole("button", { name: label, exact: true });
    await (this.hasTouch ? button.tap() : button.click());
  }

  /** Through points of the field. One point is a tap. */
  async drag(...corners: [Point, ...Point[]]): Promise<void> {
    const { page } = this;
    const { left, top, scale } = await page.locator(".board > svg").evaluate((svg: SVGSVGElement) => {
      const { left, top, width } = svg.getBoundingClientRect();
      return { left, top, scale: width / svg.viewBox.baseVal.width };
    });
    const path = corners.flatMap(([x, y], index) => {
      const [fromX, fromY] = corners[index - 1] ?? [x, y];
      const shares = index === 0 ? [1] : Array.from({ length: STEPS }, (_, step) => (step + 1) / STEPS);
      return shares.map((share) => ({
        x: left + scale * (fromX + (x - fromX) * share),
        y: top + scale * (fromY + (y - fromY) * share),
      }));
    });
    const devtools = await page.context().newCDPSession(page);
    for (const [index, at] of path.entries()) {
      if (this.hasTouch)
        await devtools.send("Input.dispatchTouchEvent", {
          type: index === 0 ? "touchStart" : "touchMove",
          touchPoints: [at],
        });
      else await page.mouse.move(at.x, at.y);
      if (!this.hasTouch && index === 0) await page.mouse.down();
    }
    await (this.hasTouch
      ? devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })
      : page.mouse.up());
    await devtools.detach();
  }

  async link(): Promise<string> {
    await this.press("Share");
    const link = await this.page.getByRole("textbox", { name: "Copy the link" }).inputValue();
    await this.press("Done");
    return link;
  }
}

export const DESKTOP = { viewport: { width: 1280, height: 760 } };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
