import type { Browser, CDPSession, Locator, Page } from "playwright-core";
import { advance, type Vec } from "../../shared/math/vec.ts";

export const PORTRAIT = { width: 390, height: 780 };
export const LANDSCAPE = { width: 780, height: 360 };

const FINGERS = { joystick: 0, button: 1, stray: 2 };
/** Sooner than this, a tap on something new counts as half of a double tap. */
const BETWEEN_TAPS_MS = 450;
export const THUMB_TRAVEL = 60;

type Finger = keyof typeof FINGERS;
export type Control = Exclude<Finger, "stray">;

async function centreOf(element: Locator): Promise<Vec> {
  const box = await element.boundingBox();
  if (!box) throw new Error(`${element} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A controller page in its own browser profile, worked by real touch points. */
export class PhonePage {
  private readonly touching = new Map<Finger, Vec>();
  private readonly centres = new Map<Finger, Vec>();
  private tappedAt = 0;

  private constructor(
    readonly page: Page,
    private readonly devtools: CDPSession,
  ) {}

  static async open(browser: Browser, url: string, viewport = PORTRAIT): Promise<PhonePage> {
    const context = await browser.newContext({ viewport, hasTouch: true, isMobile: true });
    const page = await context.newPage();
    await page.goto(url);
    return new PhonePage(page, await context.newCDPSession(page));
  }

  async name(): Promise<string> {
    return this.page.locator(".who h1").innerText();
  }

  async tap(label: string): Promise<void> {
    await this.page.waitForTimeout(Math.max(0, this.tappedAt + BETWEEN_TAPS_MS - Date.now()));
    await this.page.getByRole("button", { name: label, exact: true }).tap();
    this.tappedAt = Date.now();
  }

  /** Two taps at one spot, dated 150 ms apart however long the page takes to change in between. */
  async doubleTap(label: string, between: () => Promise<unknown>): Promise<void> {
    await this.page.waitForTimeout(BETWEEN_TAPS_MS);
    const button = this.page.getByRole("button", { name: label, exact: true });
    await button.scrollIntoViewIfNeeded();
    const touchPoints = [await centreOf(button)];
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.15]) {
      await this.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      if (timestamp === start) await between();
    }
    this.tappedAt = Date.now();
  }

  async steer(direction: Vec, finger: Finger = "joystick"): Promise<void> {
    const centre = this.centres.get(finger) ?? (await this.touch("joystick", finger));
    this.touching.set(finger, advance(centre, direction, THUMB_TRAVEL));
    await this.dispatch("touchMove", [...this.touching.keys()]);
  }

  /** A stray finger lands a little way from where a thumb does. */
  async touch(control: Control, finger: Finger = control): Promise<Vec> {
    const { x, y } = await centreOf(this.page.locator(`[data-control="${control}"]`));
    const centre = { x, y: finger === "stray" ? y + 2 * THUMB_TRAVEL : y };
    this.centres.set(finger, centre);
    this.touching.set(finger, centre);
    await this.dispatch("touchStart", [...this.touching.keys()]);
    return centre;
  }

  async lift(...controls: Finger[]): Promise<void> {
    const down = controls.filter((control) => this.touching.has(control));
    if (down.length > 0) await this.dispatch("touchEnd", down);
    for (const control of down) this.forget(control);
  }

  /** What an incoming call does to the fingers on the screen. */
  async cancelTouches(): Promise<void> {
    await this.dispatch("touchCancel", []);
    for (const control of this.touching.keys()) this.forget(control);
  }

  private forget(control: Finger): void {
    this.touching.delete(control);
    this.centres.delete(control);
  }

  private async dispatch(
    type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel",
    controls: Finger[],
  ): Promise<void> {
    const touchPoints = controls.map((control) => ({
      id: FINGERS[control],
      x: 0,
      y: 0,
      ...this.touching.get(control),
    }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
