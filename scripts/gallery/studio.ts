import type { Browser, Page } from "playwright-core";
import { invitationsTo } from "../../server/invitations.ts";
import type { RoomDetails } from "../../shared/protocol/messages.ts";
import type { Status } from "../../shared/protocol/notices.ts";
import { type Phrases, speaker } from "../../shared/words/phrase.ts";
import { bundle } from "../support/bundle.ts";
import { inEnglish } from "../support/english.ts";
import type { RunningServer } from "../support/server.ts";
import type { Scene } from "./scenes-page.ts";

const CODE = "BMRS";

let script: Promise<string> | undefined;

/** The real host page, with its script swapped for one that stages scenes. */
export class Studio {
  private say = inEnglish;

  private constructor(
    readonly page: Page,
    private readonly room: RoomDetails,
  ) {}

  static async open(
    browser: Browser,
    server: RunningServer,
    viewport: { width: number; height: number },
  ): Promise<Studio> {
    script ??= bundle("scripts/gallery/scenes-page.ts", "gallery");
    const page = await browser.newPage({ viewport, bypassCSP: true });
    await page.route("**/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await page.goto(`${server.partyUrl}/host`);
    await page.addScriptTag({ content: await script });
    const invitations = invitationsTo(CODE, [{ origin: "http://192.168.1.20:3000", network: "Wi-Fi" }]);
    return new Studio(page, { code: CODE, invitations });
  }

  /** Returns what the captain's phone would show. */
  async stage(scene: Scene): Promise<Status | null> {
    const status = await this.page.evaluate<Status | null>(
      `gallery.show(${JSON.stringify(scene)}, ${JSON.stringify(this.room)})`,
    );
    if (scene.clicks) await this.page.getByRole("button", { name: this.say({ key: scene.clicks }) }).click();
    await this.settle();
    return status;
  }

  async speak(phrases: Phrases): Promise<void> {
    this.say = speaker(phrases);
    await this.page.evaluate(`gallery.speak(${JSON.stringify(phrases)})`);
    await this.settle();
  }

  private async settle(): Promise<void> {
    // Names fit themselves, and pictures paint themselves, in the frames after they are laid out.
    await this.page.evaluate(
      "document.fonts.ready.then(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))",
    );
  }
}
