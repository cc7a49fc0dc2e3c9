import type { Browser } from "playwright-core";
import type { Key, Words } from "../../shared/words/message.ts";
import { DESKTOP, EditorPage, TABLET } from "../support/editor-page.ts";

const SETTLE_MS = 600;

/** A web on a desktop and a level on a tablet, drawn as a person would. */
export async function shootEditor(
  browser: Browser,
  url: string,
  say: (words: Words) => string,
  pathFor: (file: string) => string,
): Promise<void> {
  const shoot = async ({ page }: EditorPage, name: string): Promise<void> => {
    await page.waitForTimeout(SETTLE_MS);
    await page.screenshot({ path: pathFor(`editor-${name}.png`) });
  };
  const press = async (editor: EditorPage, ...keys: Key[]): Promise<void> => {
    for (const key of keys) await editor.press(say({ key }));
  };

  const desktop = await EditorPage.open(browser, url, DESKTOP);
  await shoot(desktop, "empty");
  await press(desktop, "editor.tool.orb");
  await desktop.drag([960, 550], [1260, 550]);
  await press(desktop, "editor.mirror");
  await press(desktop, "editor.tool.draw");
  await desktop.drag([960, 250], [560, 190], [220, 380], [300, 780], [600, 920], [960, 850]);
  await desktop.drag([220, 380], [660, 550], [300, 780]);
  await desktop.drag([560, 190], [748, 338]);
  await press(desktop, "editor.tool.home");
  await desktop.drag([300, 780]);
  await press(desktop, "editor.tool.draw");
  await desktop.drag([600, 920], [860, 900]);
  await shoot(desktop, "desktop");
  await press(desktop, "editor.check");
  await desktop.page.locator("[role=status] b").waitFor({ timeout: 120_000 });
  await shoot(desktop, "check");
  await press(desktop, "editor.list");
  await shoot(desktop, "list");
  await desktop.page.close();

  const tablet = await EditorPage.open(browser, url, TABLET);
  await press(tablet, "editor.list", "blight.level.slug-alley", "editor.tool.move");
  await shoot(tablet, "tablet");
  await press(tablet, "editor.swarms");
  await shoot(tablet, "swarms");
  await press(tablet, "do.done", "editor.try");
  await shoot(tablet, "try");
  await press(tablet, "editor.try.back");
  await tablet.page.setViewportSize({ width: 390, height: 780 });
  await shoot(tablet, "phone");
  await tablet.page.close();
}
