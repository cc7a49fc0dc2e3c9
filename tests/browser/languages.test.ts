import { expect, test } from "vitest";
import { loadLanguages } from "../../scripts/build/catalogues.ts";
import { HostPage, UNSEEN } from "../../scripts/support/host-page.ts";
import { PhonePage } from "../../scripts/support/phone-page.ts";
import { speaker } from "../../shared/words/phrase.ts";
import { openBrowser, openParty, shows } from "../support/browser.ts";
import { findLatinWords, watchPaintedText } from "../support/text-faults.ts";

const languages = await loadLanguages();
const wordsIn = (id, key) => speaker(languages[id])({ key });

/** `browser`, as it is on a device that is set to `locale`. */
const setTo = (browser, locale) => ({ newContext: (options) => browser.newContext({ ...options, locale }) });
const marksOf = (page) => page.evaluate("[document.documentElement.lang, document.documentElement.dir].join()");
const fetchedBy = (page, pattern) =>
  page.evaluate(
    (source) =>
      [
        ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(source)?.[1] ?? [])),
      ].sort(),
    pattern,
  );

// None of these five is written in Latin letters, so any such word is English that has been left behind.
test("phones in four languages play a round at a TV in a fifth, with no English on any", async () => {
  const { server, browser } = await openBrowser();
  const address = `${server.partyUrl}/host?rounds=3&seed=1&bots=0`;
  const host = await HostPage.open(setTo(browser, "ko-KR"), address, undefined, [UNSEEN, watchPaintedText]);
  const { joinUrl } = await host.inspect();
  const ids = ["ru", "ar", "ja", "zh"];
  const phones = [];
  for (const locale of ["ru-RU", "ar-EG", "ja", "zh-CN"]) {
    phones.push(await PhonePage.open(setTo(browser, locale), joinUrl));
    expect(wordsIn("ko", "names").split(", ")).toContain(await phones.at(-1).name());
  }
  const pages = [host.page, ...phones.map(({ page }) => page)];
  // A language may have a few Latin words of its own, such as "ms" and the names of keys.
  const own = (id) =>
    Object.values(languages[id])
      .flat()
      .filter((part) => typeof part === "string")
      .join();
  const hasNoEnglish = async (key) => {
    for (const [index, id] of ["ko", ...ids].entries()) {
      if (index > 0) await shows(pages[index], wordsIn(id, key));
      const words = await pages[index].evaluate(findLatinWords);
      expect(words.filter((word) => !joinUrl.endsWith(word) && !own(id).includes(word))).toEqual([]);
    }
  };

  await hasNoEnglish("hint.lobby");
  expect(await Promise.all(pages.map(marksOf))).toEqual([
    "ko,ltr",
    "ru,ltr",
    "ar-u-nu-latn,rtl",
    "ja,ltr",
    "zh-Hans,ltr",
  ]);
  // Arabic mirrors the panels, and not the hands.
  const leftOf = async (selector) => (await phones[1].page.locator(selector).boundingBox()).x;
  expect(await leftOf("header > button")).toBeLessThan(await leftOf(".who"));
  expect(await leftOf("[data-control=joystick]")).toBeLessThan(await leftOf("[data-control=button]"));

  await phones[0].tap(wordsIn("ru", "do.start"));
  await hasNoEnglish("phone.stick");
  await host.until(({ screen }) => screen === "match");
  await phones[1].steer({ x: 1, y: 0 });
  await hasNoEnglish("hint.lost");
  await host.hurry(2);
  await host.until(({ screen }) => screen === "standings", 90_000);
  await host.hurry(0.1);
  await hasNoEnglish("cup.points");
  expect(await host.page.evaluate("paintedTexts.length")).toBeGreaterThan(0);

  expect(await Promise.all(pages.map((page) => fetchedBy(page, /\/(\w+)-[\w-]+-words-/)))).toEqual(
    ["ko", ...ids].map((id) => [id]),
  );
  expect(await Promise.all(pages.map((page) => fetchedBy(page, /\/(nunito|baloo)-/)))).toEqual([
    [],
    ["nunito"],
    ["baloo"],
    [],
    [],
  ]);
}, 200_000);

test("a language that is picked in mid-match loses nothing, and outlasts a reload and the address", async () => {
  const { host, join, joinUrl } = await openParty("mode=feast&lang=fr&seed=1&bots=0");
  const phone = await join(`${joinUrl}?lang=PT-br`);
  await phone.tap(wordsIn("pt", "do.start"));
  await host.until(({ screen, tick }) => screen === "match" && tick > 30);
  await phone.tap(wordsIn("pt", "phone.menu"));
  await phone.page.getByRole("combobox").selectOption({ label: "Polski" });
  await phone.tap(wordsIn("pl", "phone.pause"));
  const paused = await host.until(({ screen }) => screen === "paused");
  await shows(phone.page, wordsIn("pl", "feast.points"));
  await host.page.getByRole("combobox").selectOption({ label: "Deutsch" });
  await shows(host.page, wordsIn("de", "tv.invite.scan"));

  for (const { page } of [host, phone]) await page.reload();
  await shows(host.page, wordsIn("de", "tv.invite.scan"));
  await shows(phone.page, wordsIn("pl", "do.resume"));
  const { tick, players } = await host.inspect();
  expect([tick, players.map(({ name }) => name)]).toEqual([paused.tick, paused.players.map(({ name }) => name)]);
  expect(wordsIn("de", "names").split(", ")).toContain(await (await join()).name());
});

test("`?lang=` goes along from the landing page and from an invitation, and words that fail to come are asked for again", async () => {
  const { server, browser, joinUrl } = await openParty();
  const code = joinUrl.split("/").pop();
  const { page } = await PhonePage.open(browser, "about:blank");
  let tries = 0;
  await page.route(/nl-all-words/, (route) => (++tries > 1 ? route.continue() : route.abort()));
  await page.goto(`${server.partyUrl}/?lang=nl`);
  await page.getByRole("textbox").fill(code.toLowerCase());
  await page.keyboard.press("Enter");
  await shows(page, wordsIn("nl", "hint.lobby"));
  await page.goto(`${server.partyUrl}/play/${code}?lang=es`, { waitUntil: "commit" });
  await expect.poll(() => page.frames()[1]?.evaluate("document.documentElement.lang")).toBe("es");
});

test("a browser with no script is told so in every language", async () => {
  const { server, browser } = await openBrowser();
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await page.goto(`${server.partyUrl}/j/BBBB`);
  expect(await page.frames()[1].locator("p").allTextContents()).toEqual(
    Object.keys(languages).map((id) => wordsIn(id, "page.no-script")),
  );
});
