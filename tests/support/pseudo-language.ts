// English in Cyrillic letters and a third longer, so that any Latin word on a page has bypassed the catalogue.

import { englishPhrases } from "../../scripts/build/catalogues.ts";

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const CYRILLIC = "абцдефгхийклмнопщрстувшжыз";

function disguise(text) {
  const letters = text.replace(/[a-z]/gi, (letter) => {
    const twin = CYRILLIC[LATIN.indexOf(letter.toLowerCase())];
    return letter === letter.toLowerCase() ? twin : twin.toUpperCase();
  });
  return letters.replace(/\p{L}{3,}/gu, (word) => word + word.slice(-Math.round(word.length * 0.3)).toLowerCase());
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

const disguisePart = (part) =>
  typeof part === "string" ? disguise(part) : part[2] ? [part[0], part[1], mapValues(part[2], disguisePhrase)] : part;

const disguisePhrase = (phrase) => (typeof phrase === "string" ? disguise(phrase) : phrase.map(disguisePart));

export const PSEUDO = {
  ...mapValues(englishPhrases(), disguisePhrase),
  "language.direction": "ltr",
  "language.locale": "ru",
};

/** Every page that `browser` opens from now on gets the pseudo-language in place of its own. */
export const speakingPseudo = (browser) => ({
  async newContext(options) {
    const context = await browser.newContext(options);
    await context.route("**/*-words-*", async (route) => {
      const url = new URL(route.request().url());
      url.hostname = "127.0.0.1";
      const keys = Object.keys(await (await route.fetch({ url: url.href })).json());
      await route.fulfill({ json: Object.fromEntries(keys.map((key) => [key, PSEUDO[key]])) });
    });
    return context;
  },
});
