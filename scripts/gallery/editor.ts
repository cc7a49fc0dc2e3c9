import type { Browser } from "playwright-core";
import { DESKTOP, EditorPage, TABLET } from "../support/editor-page.ts";

const SETTLE_MS = 600;

/** A web on a desktop and a level on a tablet, drawn as a person would. */
export async function shootEditor(browser: Browser, url: string, pathFor: (file: string) => string): Promise<void> {
  const shoot = async ({ page }: EditorPage, name: string): Promise<void> => {
    await page.waitForTimeout(SETTLE_MS);
    await page.screenshot({ path: pathFor(`editor-${name}.png`) });
  };

  const desktop = await EditorPage.open(browser, url, DESKTOP);
  await shoot(desktop, "empty");
  await desktop.press("Orb");
  await desktop.drag([960, 550], [1260, 550]);
  await desktop.press("Mirror");
  await desktop.press("Draw");
  await desktop.drag([960, 250], [560, 190], [220, 380], [300, 780], [600, 920], [960, 850]);
  await desktop.drag([220, 380], [660, 550], [300, 780]);
  await desktop.drag([560, 190], [748, 338]);
  await desktop.press("Home");
  await desktop.drag([300, 780]);
  await desktop.press("Draw");
  await desktop.drag([600, 920], [860, 900]);
  await shoot(desktop, "desktop");
  await desktop.press("Check");
  await desktop.page.locator("[role=status] b").waitFor({ timeout: 120_000 });
  await shoot(desktop, "check");
  await desktop.press("My webs");
  await shoot(desktop, "list");
  await desktop.page.close();

  const tablet = await EditorPage.open(browser, url, TABLET);
  for (const label of ["My webs", "Slug Alley", "Move"]) await tablet.press(label);
  await shoot(tablet, "tablet");
  await tablet.press("Swarms");
  await shoot(tablet, "swarms");
  for (const label of ["Done", "Try"]) await tablet.press(label);
  await shoot(tablet, "try");
  await tablet.press("Back to drawing");
  await tablet.page.setViewportSize({ width: 390, height: 780 });
  await shoot(tablet, "phone");
  await tablet.page.close();
}
