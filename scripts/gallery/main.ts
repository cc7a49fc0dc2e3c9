import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import type { Browser } from "playwright-core";
import type { Status } from "../../shared/protocol/notices.ts";
import { msg } from "../../shared/words/message.ts";
import { speaker } from "../../shared/words/phrase.ts";
import { loadLanguages } from "../build/catalogues.ts";
import { launchBrowser } from "../support/browser.ts";
import { parsePattern } from "../support/pattern.ts";
import { LANDSCAPE, PORTRAIT } from "../support/phone-page.ts";
import { startServer } from "../support/server.ts";
import type { ColdRead } from "./answers.ts";
import { shootEditor } from "./editor.ts";
import { openPhone } from "./phone.ts";
import { IN_MOTION, SCENES } from "./scenes.ts";
import type { Scene } from "./scenes-page.ts";
import { Studio } from "./studio.ts";

const FULL_HD = { width: 1920, height: 1080 };
const CAST = { viewport: { width: 1280, height: 720 }, quality: 60 };
const SOFA_WIDTH = 640;
/** These are also taken as a colour-blind guest sees them, and on the canvas fallback. */
const STRESSED = ["match-2", "match-16", "arena-forest", "blight-3", "showtime-flow", "closing-time-6"];
const WITH_PHONE = [
  "lobby-2",
  "match-2",
  "match-16",
  "paused",
  "results-2",
  "cup-standings",
  "cup-crowd",
  "cup-podium",
  "blight-1",
  "showtime-flow",
  "closing-time-2",
];

const languages = await loadLanguages();
const { out, only, reseed, lang } = new Command("gallery")
  .description("Writes screenshots of every screen, arena and species, from fixed seeds.")
  .option("--out <folder>", "where to write them", "gallery")
  .option(
    "--only <pattern>",
    "only the scenes whose file names match this regular expression; `phone-` and `editor-` are each one set",
    (text) => parsePattern(text),
    /./,
  )
  .option("--reseed <number>", "add this to every seed, for scenes that nobody has seen", parseWhole, 0)
  .addOption(new Option("--lang <id>", "the language of every page").choices(Object.keys(languages)).default("en"))
  .parse()
  .opts<{ out: string; only: RegExp; reseed: number; lang: string }>();
const phrases = languages[lang] ?? {};
const say = speaker(phrases);

mkdirSync(out, { recursive: true });
const server = await startServer();
const statuses = new Map<string, Status>();

/** For each scene of a cold read, the phone of the player whom the reader is asked about. */
const subjects = new Map<string, Status>();

function parseWhole(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

const reseeded = (scene: Scene): Scene => ({
  ...scene,
  query: scene.query.replace(/(?<=seed=)\d+/, (seed) => String(Number(seed) + reseed)),
});

async function openStudio(browser: Browser, viewport: typeof FULL_HD): Promise<Studio> {
  const studio = await Studio.open(browser, server, viewport);
  await studio.speak(phrases);
  // The field is drawn only once for each scene, so its fonts have to be there before.
  await studio.page.evaluate("Promise.all([...document.fonts].map((font) => font.load())).then(() => null)");
  return studio;
}

function pathFor(file: string): string {
  console.log(join(out, file));
  return join(out, file);
}

async function shootScenes(browser: Browser, suffix: string, names = Object.keys(SCENES)): Promise<void> {
  const wanted = Object.entries(SCENES).filter(([name]) => names.includes(name) && only.test(name + suffix));
  if (wanted.length === 0) return;
  const isJpeg = suffix.endsWith(".jpg");
  const studio = await openStudio(browser, isJpeg ? CAST.viewport : FULL_HD);
  if (suffix.includes("colour-blind")) {
    const devtools = await studio.page.context().newCDPSession(studio.page);
    await devtools.send("Emulation.setEmulatedVisionDeficiency", { type: "deuteranopia" });
  }
  for (const [name, scene] of wanted) {
    const status = await studio.stage(reseeded(scene));
    if (status && WITH_PHONE.includes(name)) statuses.set(name, status);
    await studio.page.screenshot({
      path: pathFor(name + suffix),
      animations: "disabled",
      ...(isJpeg && { quality: CAST.quality }),
    });
  }
  await studio.page.close();
}

/** Each scene of play as it looks from a sofa, and in a file apart, what is true of it. */
async function shootForColdRead(browser: Browser): Promise<void> {
  const wanted = Object.entries(SCENES).filter(([name, { starts }]) => starts && only.test(`${name}-sofa.jpg`));
  if (wanted.length === 0) return;
  const studio = await openStudio(browser, CAST.viewport);
  const devtools = await studio.page.context().newCDPSession(studio.page);
  await studio.page.addStyleTag({ content: "* { animation: none !important; transition: none !important }" });
  // By then somebody has clicked for sound, and the pointer has gone.
  await studio.page.addStyleTag({ content: ".sound-control { display: none }" });
  const answers: Record<string, object> = {};
  for (const [name, scene] of wanted) {
    await studio.stage(reseeded(scene));
    const read = await studio.page.evaluate<ColdRead | null>(`gallery.coldRead(${SOFA_WIDTH})`);
    if (!read) continue;
    const clip = { x: 0, y: 0, ...CAST.viewport, scale: SOFA_WIDTH / CAST.viewport.width };
    const { data } = await devtools.send("Page.captureScreenshot", { format: "jpeg", quality: CAST.quality, clip });
    writeFileSync(pathFor(`${name}-sofa.jpg`), data, "base64");
    answers[name] = read.answers;
    subjects.set(name, read.status);
  }
  writeFileSync(pathFor("sofa-answers.json"), JSON.stringify(answers, null, 2));
  await studio.page.close();
}

async function shootSheets(browser: Browser): Promise<void> {
  const sheets = Object.entries({
    "species.png": "speciesSheet(false)",
    "species-silhouettes.png": "speciesSheet(true)",
    "silks.png": "silkSheet()",
    "motion.png": "filmStrip()",
  }).filter(([file]) => only.test(file));
  if (sheets.length === 0) return;
  const studio = await openStudio(browser, FULL_HD);
  const { page } = studio;
  await studio.stage(IN_MOTION);
  for (const [file, call] of sheets) {
    writeFileSync(pathFor(file), (await page.evaluate<string>(`gallery.${call}`)).split(",")[1] ?? "", "base64");
  }
  await page.close();
}

async function shootSubjects(browser: Browser): Promise<void> {
  const phone = await openPhone(browser, server, PORTRAIT, lang);
  for (const [name, status] of subjects) {
    // These guests came by the lobby, so they are not asked for a name as a latecomer is.
    await phone.show({ ...status, screen: "lobby" });
    await phone.show(status);
    await phone.page.screenshot({ path: pathFor(`${name}-sofa-phone.jpg`), quality: CAST.quality });
  }
  await phone.close();
}

async function shootPhones(browser: Browser): Promise<void> {
  for (const [orientation, viewport] of Object.entries({ portrait: PORTRAIT, landscape: LANDSCAPE })) {
    const { page, show, close } = await openPhone(browser, server, viewport, lang);
    for (const [name, status] of statuses) {
      await show(status);
      await page.screenshot({ path: pathFor(`phone-${name}-${orientation}.png`), animations: "disabled" });
      if (status.screen !== "lobby") continue;
      await page.getByRole("button", { name: say(msg("phone.menu")), exact: true }).tap();
      await page.screenshot({ path: pathFor(`phone-menu-${orientation}.png`) });
      await page.goBack();
      await page.getByRole("button", { name: say(msg("phone.change-game")) }).tap();
      await page.waitForLoadState("networkidle");
      await page.screenshot({ path: pathFor(`phone-cards-${orientation}.png`) });
      await page.goBack();
    }
    for (const [name, route] of Object.entries({ landing: "/", bestiary: "/bestiary" })) {
      await page.goto(`${server.partyUrl}${route}?lang=${lang}`, { waitUntil: "networkidle" });
      await page.screenshot({ path: pathFor(`phone-${name}-${orientation}.png`) });
    }
    await close();
  }
}

const browser = await launchBrowser();
await shootScenes(browser, ".png");
await shootScenes(browser, "-720p.jpg");
await shootScenes(browser, "-colour-blind.jpg", STRESSED);
await shootForColdRead(browser);
await shootSheets(browser);
if (statuses.size > 0 && only.test("phone-")) await shootPhones(browser);
if (subjects.size > 0) await shootSubjects(browser);
if (only.test("editor-")) await shootEditor(browser, `${server.partyUrl}/editor?lang=${lang}`, say, pathFor);
await browser.close();

const withoutWebGl = await launchBrowser(["--disable-3d-apis"]);
await shootScenes(withoutWebGl, "-canvas.jpg", STRESSED);
await withoutWebGl.close();
await server.close();
