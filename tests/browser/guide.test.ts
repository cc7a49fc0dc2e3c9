import { expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../../scripts/support/browser.ts";
import { PORTRAIT } from "../../scripts/support/phone-page.ts";
import { startServer } from "../../scripts/support/server.ts";
import { say } from "../../shared/browser/say.ts";
import { catalogue } from "../../shared/content/catalogue.ts";

const PIXEL_RATIO = 2;

function paintedShare(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((value, index) => index % 4 === 3 && value > 0).length / (data.length / 4);
}

/** Cards clip what they hold, so the page's own width would not show these. */
function spillsFromCards() {
  return [...document.querySelectorAll(".card")]
    .filter((card) => card.getBoundingClientRect().right > innerWidth || card.scrollWidth > card.clientWidth + 3)
    .map((card) => card.textContent);
}

test("the field guide shows every species and arena, sharply painted, and fits a phone", async () => {
  const server = await startServer();
  const browser = await launchBrowser();
  onTestFinished(async () => {
    await browser.close();
    await server.close();
  });
  const page = await browser.newPage({ viewport: PORTRAIT, deviceScaleFactor: PIXEL_RATIO });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.goto(`${server.url}/bestiary`);
  const cardOf = (name) => page.getByRole("article").filter({ has: page.getByRole("heading", { name, exact: true }) });
  const arenas = [...catalogue.arenas.values()];
  const everySpecies = [...catalogue.species.values(), ...arenas.flatMap((arena) => arena.species ?? [])];

  const portraits = new Set();
  for (const { name, points, gait, silk } of everySpecies) {
    const card = cardOf(say(name));
    const text = await card.innerText();
    for (const words of [`${points} point`, gait.does, silk?.does ?? "no silk"]) expect(text).toContain(say(words));
    for (const canvas of await card.locator("canvas").all()) {
      await expect.poll(() => canvas.evaluate(paintedShare), { message: name.key }).toBeGreaterThan(0.05);
      expect(await canvas.evaluate(({ width, clientWidth }) => width / clientWidth)).toBeCloseTo(PIXEL_RATIO, 1);
    }
    portraits.add(await card.locator(".portrait").evaluate((canvas) => canvas.toDataURL()));
  }
  expect(portraits.size).toBe(everySpecies.length);
  expect(await cardOf("Aphid").innerText()).toMatch(/Timid\s+Never bites/);

  for (const { name, twist } of arenas) {
    expect(await cardOf(say(name)).innerText()).toContain(say(twist));
    expect(await cardOf(say(name)).locator("canvas").evaluate(paintedShare)).toBeGreaterThan(0.95);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PORTRAIT.width);
  expect(await page.evaluate(spillsFromCards)).toEqual([]);
  expect(faults).toEqual([]);
});
