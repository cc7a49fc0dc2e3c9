import { afterAll, expect, test } from "vitest";
import { loadLanguages } from "../../scripts/build/catalogues.ts";
import { openPhone } from "../../scripts/gallery/phone.ts";
import { SCENES } from "../../scripts/gallery/scenes.ts";
import { Studio } from "../../scripts/gallery/studio.ts";
import { launchBrowser } from "../../scripts/support/browser.ts";
import { EditorPage, TABLET } from "../../scripts/support/editor-page.ts";
import { UNSEEN } from "../../scripts/support/host-page.ts";
import { startServer } from "../../scripts/support/server.ts";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { speaker } from "../../shared/words/phrase.ts";
import { PSEUDO, speakingPseudo } from "../support/pseudo-language.ts";
import { findLatinWords, findTextFaults, watchPaintedText } from "../support/text-faults.ts";

const [browser, server, real] = await Promise.all([launchBrowser(), startServer(), loadLanguages()]);
afterAll(() => Promise.all([browser.close(), server.close()]));
const studio = await Studio.open(browser, server, { width: 1280, height: 720 });
await studio.page.emulateMedia({ reducedMotion: "reduce" });
await studio.page.evaluate(`${UNSEEN} null`);
await studio.page.evaluate(watchPaintedText);

const languages = { pseudo: PSEUDO, ...real };
/** A TV may crop its edges, and text under 24 px at 1080p cannot be read from a sofa. */
const SOFA = { margin: 0.04, smallest: 24 / 1920 };
const SMALL_PHONE = { width: 320, height: 568 };

const sixteen = SCENES["lobby-16"].names;
const named = (pattern) => Object.entries(SCENES).filter(([name]) => pattern.test(name));
const scenes = Object.fromEntries([
  ...named(
    /lobby|^bug-picker|^paused|^results|^cup-|^blight-start|^showtime-(16|scolding|ratings)|^closing-time-(4|results)/,
  ),
  ...named(/^intro-.*-2$/),
  ...MODE_IDS.map((mode) => [
    `${mode} under way`,
    { query: `seed=1&mode=${mode}`, names: SCENES["lobby-2"].names, starts: true, seconds: 14 },
  ]),
  ["a crowded match", { ...SCENES["match-16"], seconds: 20 }],
  ["four wide names", { ...SCENES["match-2"], names: sixteen.slice(0, 4), seconds: 5 }],
  ["five teams' results", { ...SCENES["results-2"], names: sixteen.slice(0, 5), query: "seed=1&target=3" }],
  ["six teams' results", { ...SCENES["results-2"], names: sixteen.slice(0, 6), query: "seed=1&target=3" }],
]);

/** The guests' names are their own, so these are the only Latin words that may show. */
const strayWordsIn = async (page) => {
  const names = Object.values(scenes).flatMap((scene) => scene.names.flatMap((name) => name.split(" ")));
  return (await page.evaluate(findLatinWords)).filter((word) => !names.includes(word) && !/^[A-Z]{4,}$/.test(word));
};

/** What the captain's phone showed in each scene. */
const statuses = new Map();

test.each(Object.keys(scenes))(
  "a 720p TV has no stray word, and in no language any text that is hard to read: %s",
  async (name) => {
    await studio.speak(PSEUDO);
    const status = await studio.stage(scenes[name]);
    if (status) statuses.set(name, status);
    const faults = await strayWordsIn(studio.page);
    for (const [id, phrases] of Object.entries(languages)) {
      await studio.speak(phrases);
      faults.push(...(await studio.page.evaluate(findTextFaults, SOFA)).map((fault) => `${id}: ${fault}`));
    }
    expect(faults).toEqual([]);
  },
);

/** Opens pages in a language, and gathers what is wrong with each screen that it is asked to look at. */
function reader(id) {
  const faults = [];
  return {
    faults,
    browser: id === "pseudo" ? speakingPseudo(browser) : browser,
    say: (key) => speaker(languages[id])({ key }),
    async look(page, screen) {
      await page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))");
      const found = [...(await page.evaluate(findTextFaults)), ...(id === "pseudo" ? await strayWordsIn(page) : [])];
      faults.push(...found.map((fault) => `${screen}: ${fault}`));
    },
  };
}

/** These take longer than the TV, so they get only the longest language and the mirrored one. */
const TRIED = ["pseudo", "ar"];

test.each(TRIED)("a 320 px phone has no stray word and no cut-off text: %s", async (id) => {
  const { browser, say, look, faults } = reader(id);
  const { page, show, tap, close } = await openPhone(browser, server, SMALL_PHONE, id);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.getByText(say("phone.joining.text")).waitFor();
  await look(page, "joining");
  expect(statuses.size).toBeGreaterThan(30);
  for (const [name, status] of statuses) {
    await show(status);
    await look(page, name);
    if (!/^(lobby-2|lobby-16|blight-lobby|a crowded match)$/.test(name)) continue;
    const tabs = [...(status.panel.offers.length > 0 ? ["phone.tab.game"] : []), "phone.tab.settings"];
    for (const key of ["phone.menu", ...tabs]) {
      await tap(say(key));
      await look(page, `${name}, ${key}`);
    }
    await tap(say("do.done"));
  }
  for (const [path, key] of [
    ["/", "join.title"],
    ["/j/BBBB", "farewell.no-room.text"],
    ["/bestiary", "guide.intro"],
  ]) {
    await page.goto(`${server.partyUrl}${path}?lang=${id}`);
    await page.getByText(say(key)).waitFor();
    await look(page, path);
  }
  await close();
  expect(faults).toEqual([]);
});

test.each(TRIED)("the editor has no stray word and no cut-off text: %s", async (id) => {
  const { browser, say, look, faults } = reader(id);
  const editor = await EditorPage.open(browser, `${server.partyUrl}/editor?lang=${id}`, TABLET, [
    UNSEEN,
    watchPaintedText,
  ]);
  await editor.page.emulateMedia({ reducedMotion: "reduce" });
  for (const key of [
    "editor.tool.orb",
    "editor.list",
    "blight.level.slug-alley",
    "editor.swarms",
    "do.done",
    "editor.share",
    "do.done",
    "editor.try",
  ]) {
    await editor.press(say(key));
    await look(editor.page, key);
  }
  await editor.page.close();
  expect(faults).toEqual([]);
});
