import type { Browser, CDPSession, Page } from "playwright-core";
import { advance, type Vec } from "../../shared/math/vec.ts";

export const PORTRAIT = { width: 390, height: 780 };
export const LANDSCAPE = { width: 780, height: 360 };

const FINGERS = { joystick: 0, button: 1 };
const THUMB_TRAVEL = 60;

type Control = keyof typeof FINGERS;

/** A controller page in its own browser profile, worked by two real touch points. */
export class PhonePage {
  private readonly touching = new Map<Control, Vec>();
  private readonly centres = new Map<Control, Vec>();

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

  tap(label: string): Promise<void> {
    return this.page.getByRole("button", { name: label, exact: true }).tap();
  }

  async steer(direction: Vec): Promise<void> {
    const centre = this.centres.get("joystick") ?? (await this.touch("joystick"));
    this.touching.set("joystick", advance(centre, direction, THUMB_TRAVEL));
    await this.dispatch("touchMove", [...this.touching.keys()]);
  }

  async touch(control: Control): Promise<Vec> {
    const box = await this.page.locator(`[data-control="${control}"]`).boundingBox();
    if (!box) throw new Error(`The ${control} is not on the screen`);
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    this.centres.set(control, centre);
    this.touching.set(control, centre);
    await this.dispatch("touchStart", [...this.touching.keys()]);
    return centre;
  }

  async lift(...controls: Control[]): Promise<void> {
    const down = controls.filter((control) => this.touching.has(control));
    if (down.length > 0) await this.dispatch("touchEnd", down);
    for (const control of down) this.forget(control);
  }

  /** What an incoming call does to the fingers on the screen. */
  async cancelTouches(): Promise<void> {
    await this.dispatch("touchCancel", []);
    for (const control of this.touching.keys()) this.forget(control);
  }

  private forget(control: Control): void {
    this.touching.delete(control);
    this.centres.delete(control);
  }

  private async dispatch(
    type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel",
    controls: Control[],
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
