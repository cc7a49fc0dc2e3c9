/** What `scripts/build/compile-words.ts` tells a page about its words. */
declare module "virtual:words" {
  /** Each language's name in itself, by its id. */
  export const LANGUAGES: Readonly<Record<string, string>>;
  /** How the name of each file of words ends. */
  export const FILE_SUFFIX: string;
  /** The section that the page begins with. Only a phone needs more. */
  export const FIRST_SECTION: string;
  /** A page has none, and fetches its own. Tests and tools have all of the English. */
  export const BUILT_IN: import("../words/phrase.ts").Phrases;
}
