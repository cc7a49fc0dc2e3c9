import { expect, onTestFinished, test } from "vitest";
import { BUILT_INS, featuresUnder, isTooNew, nameOf } from "../../scripts/check-browsers/features.ts";
import { launchBrowser } from "../../scripts/support/browser.ts";
import { proveDrawing } from "../../scripts/support/drawing.ts";
import { HostPage } from "../../scripts/support/host-page.ts";
import { PhonePage } from "../../scripts/support/phone-page.ts";
import { proveSteering } from "../../scripts/support/playable.ts";
import { startServer } from "../../scripts/support/server.ts";
import { catalogue } from "../../shared/content/catalogue.ts";

const pathOf = (feature) => [
  ...feature
    .replace(/^(api|javascript\.builtins)\./, "")
    .split(".")
    .slice(0, -1),
  nameOf(feature),
];

/** Everything that any of the oldest browsers lacks, with paths such as ["Array", "toSorted"]. */
const TOO_NEW = [...BUILT_INS.flatMap(featuresUnder), ...BUILT_INS]
  .filter(isTooNew)
  .map((feature) => ({ path: pathOf(feature), isStatic: feature.endsWith("_static") }));

function deleteAll(features) {
  const hidden = {
    TypedArray: Object.getPrototypeOf(Int8Array),
    Window: window,
  };
  for (const { path, isStatic } of features) {
    const owner = path.slice(0, -1).reduce((holder, name) => hidden[name] ?? holder?.[name], window);
    for (const holder of [owner, !isStatic && owner?.prototype])
      if (holder) Reflect.deleteProperty(holder, path[path.length - 1]);
  }
}

/** A real Chromium, in every page of which `age` has run first. */
async function agedBrowser(age, argument = undefined) {
  const server = await startServer();
  const browser = await launchBrowser();
  const faults = [];
  onTestFinished(async () => {
    await browser.close();
    await server.close();
    expect(faults).toEqual([]);
  });
  const newContext = async (options = {}) => {
    const context = await browser.newContext(options);
    context.on("weberror", (error) => faults.push(error.error().stack));
    await context.addInitScript(age, argument);
    return context;
  };
  return { origin: server.partyUrl, browser: { newContext } };
}

test("with only what the oldest browsers have, the field is drawn, a phone is seated and the guide is shown", async () => {
  const { origin, browser } = await agedBrowser(deleteAll, TOO_NEW);
  const host = await HostPage.open(browser, `${origin}/host?mode=feast&seed=1&bots=0`, { width: 640, height: 360 });
  expect(
    await host.page.evaluate(
      "[[].at, [].toSorted, Path2D.prototype.roundRect, Intl.Segmenter, window.structuredClone]",
    ),
  ).toEqual(Array(5).fill(undefined));
  await proveDrawing(host.page);
  await host.skipGpuWork();
  const phone = await PhonePage.open(browser, (await host.inspect()).joinUrl);
  await proveSteering(host, phone);
  await host.page.close();

  await phone.page.goto(`${origin}/`);
  await phone.page.getByRole("textbox").waitFor();
  await phone.page.goto(`${origin}/bestiary`);
  await expect.poll(() => phone.page.locator("canvas.portrait").count()).toBeGreaterThanOrEqual(catalogue.species.size);
  const isPainted = (canvas) =>
    canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] > 0;
  await expect.poll(() => phone.page.locator("canvas.scene").last().evaluate(isPainted)).toBe(true);
});

test("an older browser gets a sentence on every page, and nothing else runs", async () => {
  // Like Chromium 79, which TVs of 2021 have.
  const { origin, browser } = await agedBrowser(() => {
    Reflect.deleteProperty(String.prototype, "replaceAll");
    CSS.supports = () => false;
  });
  const page = await (await browser.newContext()).newPage();
  for (const path of ["/", "/j/BMRS", "/host", "/bestiary"]) {
    await page.goto(origin + path, { waitUntil: "commit" });
    await page.getByText("too old").waitFor({ timeout: 20_000 });
    expect(await page.locator("body").innerText()).toBe(
      "This browser is too old for Silkparty, which needs Chrome 94, Safari 15 or Firefox 115, or a later one.",
    );
    expect(await page.evaluate("window.silkparty")).toBeUndefined();
  }
  await page.goto(`${origin}/?lang=de-CH`, { waitUntil: "commit" });
  await page.getByText("zu alt").waitFor({ timeout: 20_000 });
});
