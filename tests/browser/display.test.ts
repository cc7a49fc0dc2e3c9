import { expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../../scripts/support/browser.ts";
import { HostPage } from "../../scripts/support/host-page.ts";
import { startServer } from "../../scripts/support/server.ts";
import { pixelsOf } from "../support/browser.ts";

/** With these, 2D canvases live in the GPU's process, as they do on a real laptop. */
const ON_THE_GPU = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--ignore-gpu-blocklist",
  "--enable-gpu-rasterization",
  "--enable-accelerated-2d-canvas",
];
const SMALL = { width: 480, height: 270 };

async function resetGpu(browser, field) {
  await field.evaluate(() => {
    window.wasLost = false;
    addEventListener("webglcontextlost", () => (window.wasLost = true), true);
  });
  await (await browser.newBrowserCDPSession()).send("Browser.crashGpuProcess");
  await expect.poll(() => field.evaluate("wasLost")).toBe(true);
}

/** Returns a measure of how much of the page no longer looks as it does now. */
async function remember(page) {
  const before = await pixelsOf(page);
  return async () => {
    const { data } = await pixelsOf(page);
    return data.filter((value, at) => Math.abs(value - before.data[at]) > 48).length / data.length;
  };
}

async function start(flags = []) {
  const server = await startServer();
  const browser = await launchBrowser(flags);
  const faults = [];
  browser.on("context", (context) => context.on("weberror", (error) => faults.push(error.error().stack)));
  onTestFinished(async () => {
    await browser.close();
    await server.close();
    expect(faults).toEqual([]);
  });
  return { browser, origin: server.partyUrl };
}

function collectPens() {
  const { getContext } = HTMLCanvasElement.prototype;
  window.pens = new Set();
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === "2d" && context) window.pens.add(context);
    return context;
  };
}

/** A match in which nothing moves, with no panel over it. */
async function stillMatch(browser, origin) {
  const host = new HostPage(await browser.newPage({ viewport: SMALL }));
  await host.page.addInitScript(collectPens);
  await host.page.goto(`${origin}/host?seed=1&bots=0&mode=blight`);
  await host.isReady();
  await host.page.emulateMedia({ reducedMotion: "reduce" });
  await host.page.keyboard.press("Space");
  await host.until(({ players }) => players.some(({ bot }) => !bot));
  await host.page.keyboard.press("p");
  await host.until(({ screen, tick }) => screen === "match" && tick > 0);
  await host.page.keyboard.press("p");
  await host.until(({ screen }) => screen === "paused");
  await host.page.evaluate(() => Object.assign(document.getElementById("screens").style, { display: "none" }));
  return host.page;
}

const hasWebGl = (page) =>
  page
    .locator("#field canvas")
    .last()
    .evaluate((canvas) => canvas.getContext("webgl2")?.isContextLost() === false);

async function guideWithPortraits(browser, origin) {
  const page = await browser.newPage({ viewport: SMALL });
  // Painting the whole guide on a software GPU would take most of the test's time.
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("article:nth-of-type(n + 3), section:nth-of-type(n + 2) { display: none !important }");
    document.adoptedStyleSheets = [sheet];
  });
  await page.goto(`${origin}/bestiary`);
  await page.evaluate("document.fonts.ready.then(() => {})");
  await page.locator("canvas.portrait").first().scrollIntoViewIfNeeded();
  return page;
}

test("the field and portraits come back after the GPU is reset, and after a second reset, when WebGL does not", async () => {
  const { browser, origin } = await start(ON_THE_GPU);
  const guide = await guideWithPortraits(browser, origin);
  const changedShareOfGuide = await remember(guide);
  const field = await stillMatch(browser, origin);
  const changedShareOfField = await remember(field);

  await resetGpu(browser, field);
  await expect.poll(() => hasWebGl(field)).toBe(true);
  await expect.poll(changedShareOfField).toBeLessThan(0.002);
  await expect.poll(changedShareOfGuide).toBeLessThan(0.0005);

  await resetGpu(browser, field);
  await expect.poll(changedShareOfField).toBeLessThan(0.01);
  expect(await hasWebGl(field)).toBe(false);
});

test("everything is painted again where a reset wipes every canvas, as it does in Chromium 94", async () => {
  const { browser, origin } = await start();
  const field = await stillMatch(browser, origin);
  const changedShare = await remember(field);
  await field.evaluate(async () => {
    const canvas = document.querySelector("#field canvas:last-child");
    const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const lost = new Promise((resolve) => canvas.addEventListener("webglcontextlost", () => setTimeout(resolve)));
    loser.loseContext();
    await lost;
    for (const pen of window.pens) pen.reset();
    loser.restoreContext();
  });
  await expect.poll(changedShare).toBeLessThan(0.01);
});

test("the field and the panels' pictures follow the display's pixel ratio and size", async () => {
  const { browser, origin } = await start();
  const host = await HostPage.open(browser, `${origin}/host?mode=feast&seed=1&bots=0`, SMALL);
  await host.skipGpuWork();
  const devtools = await host.page.context().newCDPSession(host.page);
  const ratios = (canvases) => canvases.map(({ width, clientWidth }) => Math.round((2 * width) / clientWidth) / 2);
  async function follows(selector) {
    // Emulation tells a page of a new ratio only along with a new size. Height alone resizes no canvas.
    for (const [width, height, deviceScaleFactor] of [
      [480, 400, 1],
      [480, 401, 2],
      [480, 402, 1.5],
      [640, 402, 1.5],
    ]) {
      await devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: false });
      await expect
        .poll(async () => [...new Set(await host.page.locator(selector).evaluateAll(ratios))])
        .toEqual([deviceScaleFactor]);
    }
  }
  await follows("#field canvas");
  await host.page.goto(`${origin}/bestiary`);
  await follows("canvas");
});
