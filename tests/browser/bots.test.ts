import { expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../../scripts/support/browser.ts";
import { bundle } from "../../scripts/support/bundle.ts";
import { recordMatch } from "../../scripts/support/recording.ts";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { openParty, pixelsOf, shows } from "../support/browser.ts";

test.each(MODE_IDS)("a recorded match of %s gives the same hash in Node and in Chromium", async (mode) => {
  const { recording, hash } = recordMatch(mode);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: await bundle("scripts/support/recording.ts", "recordings") });
  expect(recording.inputs.length).toBeGreaterThan(900);
  expect(await page.evaluate((json) => recordings.replay(JSON.parse(json)), JSON.stringify(recording))).toBe(hash);
});

test("the captain sets the bots and casting, and a late phone takes one over", async () => {
  const { host, join } = await openParty("mode=feast&seed=1");
  const captain = await join();
  await shows(host.page, /Bots\s+3/);
  await captain.tap("Menu");
  await captain.tap("Settings");
  await captain.tap("Remove bot");
  await captain.tap("Casting");
  await shows(host.page, /Bots\s+2[\s\S]*Casting\s+On/);
  await captain.tap("Done");
  await captain.tap("Start");
  const start = await host.until(({ screen }) => screen === "match");
  await host.until(({ players }) => players[1].x !== start.players[1].x);
  const late = await join();
  const state = await host.inspect();
  expect([late.me(state).bot, state.players.length, state.players.filter(({ bot }) => bot).length]).toEqual([
    false,
    3,
    1,
  ]);
});

test("the debug key draws shapes over the field, and takes them away again", async () => {
  const { host } = await openParty("mode=feast&seed=1&bots=1", { draws: true });
  const reachPixels = async () => {
    const { data } = await pixelsOf(host.page);
    return data.filter((red, index) => index % 4 === 0 && red < 60 && data[index + 1] > 230 && data[index + 2] < 80)
      .length;
  };
  await host.page.keyboard.press("Backquote");
  await expect.poll(reachPixels).toBeGreaterThan(10);
  await host.page.keyboard.press("Backquote");
  await expect.poll(reachPixels).toBe(0);
});
