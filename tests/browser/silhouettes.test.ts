import { expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../../scripts/support/browser.ts";
import { bundle } from "../../scripts/support/bundle.ts";
import { catalogue } from "../../shared/content/catalogue.ts";

/** Of the ink in two silhouettes, the share that both have. */
const MAX_OVERLAP = 0.72;
const SIZE = 48;
/** A pixel each way, or a copy with thin legs would pass by being moved. */
const NUDGES = [-SIZE, 0, SIZE].flatMap((row) => [row - 1, row, row + 1]);

function overlapAt(one, other, nudge) {
  let shared = 0;
  let either = 0;
  for (const [pixel, opacity] of one.entries()) {
    shared += Math.min(opacity, other[pixel + nudge] ?? 0);
    either += Math.max(opacity, other[pixel + nudge] ?? 0);
  }
  return shared / either;
}

const overlap = (one, other) => Math.max(...NUDGES.map((nudge) => overlapAt(one, other, nudge)));

test("filled in black at 48 px, no two species are alike", async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const entry = "scripts/gallery/species-page.ts";
  await page.addScriptTag({ content: await bundle(entry, "gallery") });
  const masks = Object.entries(await page.evaluate("gallery.silhouetteMasks()"));
  expect(masks.map(([id]) => id)).toEqual(
    expect.arrayContaining([...catalogue.species.keys()].filter((id) => id !== "fruit")),
  );

  const alike = masks.flatMap(([id, mask], index) =>
    masks
      .slice(index + 1)
      .filter(([, otherMask]) => overlap(mask, otherMask) > MAX_OVERLAP)
      .map(([otherId]) => `${id} and ${otherId}`),
  );
  expect(alike).toEqual([]);

  // A moved copy must count as alike. This also fails for a look that paints nothing.
  for (const [id, mask] of masks) expect(overlap(mask, [0, ...mask.slice(0, -1)]), id).toBeGreaterThan(MAX_OVERLAP);
});
