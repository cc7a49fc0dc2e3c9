import { afterAll, expect, test } from "vitest";
import { SCENES } from "../../scripts/gallery/scenes.ts";
import { Studio } from "../../scripts/gallery/studio.ts";
import { launchBrowser } from "../../scripts/support/browser.ts";
import { startServer } from "../../scripts/support/server.ts";

const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
afterAll(() => Promise.all([browser.close(), server.close()]));
const studio = await Studio.open(browser, server, { width: 1920, height: 1080 });
await studio.page.emulateMedia({ reducedMotion: "reduce" });

/** Runs in the page. */
function findFaults() {
  const walker = document.createTreeWalker(document.getElementById("screens"), NodeFilter.SHOW_TEXT);
  const lines = [];
  const faults = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    const text = node.data.trim();
    const isVeiled = document.querySelector(".veil") && !element.closest(".veil");
    if (!text || isVeiled || !element.checkVisibility({ opacityProperty: true })) continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size < 24) faults.push(`"${text}" is ${size} px`);
    const holder = element.closest("button, .name, .score, .panel")?.getBoundingClientRect();
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // The ink is about the middle of the font's box.
      const line = {
        text,
        node,
        left,
        right,
        top: (top + bottom) / 2 - size * 0.35,
        bottom: (top + bottom) / 2 + size * 0.35,
      };
      if (left < 76 || right > 1844 || line.top < 43 || line.bottom > 1037)
        faults.push(`"${text}" is outside the safe area`);
      if (holder && (left < holder.left - 1 || right > holder.right + 1 || line.bottom > holder.bottom))
        faults.push(`"${text}" spills`);
      const under = lines.find(
        (other) =>
          other.node !== node &&
          other.left < right - 1 &&
          left < other.right - 1 &&
          other.top < line.bottom &&
          line.top < other.bottom,
      );
      if (under) faults.push(`"${text}" overlaps "${under.text}"`);
      lines.push(line);
    }
  }
  return { faults, lines: lines.length };
}

const sixteen = SCENES["lobby-16"].names;
const scenes = {
  ...Object.fromEntries(
    [
      "lobby-empty",
      "lobby-2",
      "lobby-16",
      "bug-picker",
      "paused",
      "results-2",
      "results-16",
      "blight-lobby",
      "blight-start",
      "showtime-lobby",
      "showtime-16",
      "showtime-scolding",
      "showtime-ratings",
      "showtime-ratings-16",
      "closing-time-4",
      "closing-time-results",
    ].map((name) => [name, SCENES[name]]),
  ),
  "a crowded match": { ...SCENES["match-16"], seconds: 20 },
  "four wide names": { ...SCENES["match-2"], names: sixteen.slice(0, 4), seconds: 5 },
  "five teams' results": { ...SCENES["results-2"], names: sixteen.slice(0, 5), query: "seed=1&target=3" },
  "six teams' results": { ...SCENES["results-2"], names: sixteen.slice(0, 6), query: "seed=1&target=3" },
};

test.each(Object.keys(scenes))("no panel's text is small, cropped, spilling or overlapping: %s", async (name) => {
  await studio.stage(scenes[name]);
  const { faults, lines } = await studio.page.evaluate(findFaults);
  expect(lines).toBeGreaterThan(3);
  expect(faults).toEqual([]);
});
