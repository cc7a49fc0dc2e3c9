import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { isForPhones, sectionOf } from "../../shared/words/message.ts";
import type { Phrases } from "../../shared/words/phrase.ts";
import { englishPhrases, type Languages, loadDrafts, loadLanguages } from "./catalogues.ts";

const MODULE = "virtual:words";
/** The section that each kind of page begins with. */
const FIRST = { phone: "phone", other: "all" };

function sectionsForPhones(phrases: Phrases): Record<string, Phrases> {
  const sections: Record<string, Phrases> = {};
  for (const [key, phrase] of Object.entries(phrases).filter(([each]) => isForPhones(each))) {
    const section = sectionOf(key);
    sections[section] = { ...sections[section], [key]: phrase };
  }
  return sections;
}

const suffixOf = (languages: Languages): string =>
  `-words-${createHash("sha256").update(JSON.stringify(languages)).digest("hex").slice(0, 8)}.json`;

/** The text of each file of words, by its path. */
function filesOf(languages: Languages, areForPhones: boolean): [path: string, text: string][] {
  const suffix = suffixOf(languages);
  return Object.entries(languages).flatMap(([id, phrases]) =>
    Object.entries(areForPhones ? sectionsForPhones(phrases) : { [FIRST.other]: phrases }).map(
      ([section, some]): [string, string] => [`assets/${id}-${section}${suffix}`, JSON.stringify(some)],
    ),
  );
}

/** Gives the pages their words, as files to fetch. Tests and tools have no server to ask, so they get English built in. */
export function compileWords({ isBuiltIn = false } = {}): Plugin {
  let loaded: Promise<Languages> | undefined;
  let isDraft = false;
  const languages = (): Promise<Languages> =>
    (loaded ??= isBuiltIn ? Promise.resolve({ en: englishPhrases() }) : isDraft ? loadDrafts() : loadLanguages());
  return {
    name: "compile-words",
    sharedDuringBuild: true,
    configResolved({ command }) {
      isDraft = command === "serve";
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const all = await languages();
      const exported = {
        LANGUAGES: Object.fromEntries(Object.entries(all).map(([each, phrases]) => [each, phrases["language.name"]])),
        FILE_SUFFIX: suffixOf(all),
        FIRST_SECTION: this.environment.name === "controller" ? FIRST.phone : FIRST.other,
        BUILT_IN: isBuiltIn ? all.en : {},
      };
      return Object.entries(exported)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join("\n");
    },
    async generateBundle() {
      const { name, config } = this.environment;
      if (isBuiltIn || config.consumer !== "client") return;
      for (const [fileName, source] of filesOf(await languages(), name === "controller"))
        this.emitFile({ type: "asset", fileName, source });
    },
    configureServer({ middlewares }) {
      // The development script restarts when a catalogue changes, so these never go stale.
      middlewares.use(({ url = "" }, response, next) => {
        if (!url.includes("-words-")) return next();
        languages().then((all) => {
          const [, text] = filesOf(all, false).find(([path]) => url.startsWith(`/${path}`)) ?? [];
          return text ? response.writeHead(200, { "content-type": "application/json" }).end(text) : next();
        }, next);
      });
    },
  };
}
