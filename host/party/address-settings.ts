import { windowsill } from "../../shared/content/arenas/windowsill.ts";
import { catalogue } from "../../shared/content/catalogue.ts";
import { feast } from "../../shared/content/modes/feast/feast.ts";
import { limits } from "../../shared/protocol/limits.ts";
import type { Mode } from "../../shared/sim/game.ts";
import type { Settings } from "./settings.ts";

const MAX_TARGET = 999;

const MAX_SEED = 2 ** 31 - 1;

/** These keep a long address from burying the lobby. */
const QUOTED = 24;
const PROBLEMS_SHOWN = 3;

/** People type a word in any case, and join two as they please. */
const plain = (typed: string): string => typed.toLowerCase().replace(/[\s_-]/g, "");

/** The settings that the host page's address asks for. What is wrong in it keeps its default, and is named. */
export function readSettings(
  query: URLSearchParams,
  openingLevel: (mode: Mode) => number = () => 1,
): { settings: Settings; problems: string[] } {
  const problems: string[] = [];
  const known: string[] = [];
  const ignore = ([key, text]: [string, string], advice: string): void => {
    problems.push(`The address has ${key.slice(0, QUOTED)}=${text.slice(0, QUOTED)}, which was ignored. ${advice}`);
  };
  const read = <T>(key: string, expected: string, parse: (text: string) => T | undefined): T | undefined => {
    known.push(key);
    const [first, ...repeats] = [...query].filter(([typed, text]) => plain(typed) === key && text.trim() !== "");
    for (const repeat of repeats) ignore(repeat, `Give ${key} only once.`);
    const value = first && parse(first[1].trim());
    if (first && value === undefined) ignore(first, `Use ${expected}.`);
    return value;
  };
  const choice = <T>(key: string, options: ReadonlyMap<string, T>): T | undefined =>
    read(key, [...options.keys()].join(" or "), (text) => [...options].find(([id]) => plain(id) === plain(text))?.[1]);
  const whole = (key: string, low: number, high: number): number | undefined =>
    read(key, `a whole number from ${low} to ${high}`, (text) =>
      /^\d+$/.test(text) && Number(text) >= low && Number(text) <= high ? Number(text) : undefined,
    );

  const mode = choice("mode", catalogue.modes) ?? feast;
  const settings: Settings = {
    mode,
    level: whole("level", 1, mode.levels ?? 1) ?? openingLevel(mode),
    lead: null,
    arena: choice("arena", catalogue.arenas) ?? windowsill,
    cast: "drawn",
    length: "normal",
    bots: whole("bots", 0, limits.players) ?? null,
    botSkill: "normal",
    casting: false,
    target: whole("target", 1, MAX_TARGET) ?? null,
    seed: whole("seed", 0, MAX_SEED) ?? Math.floor(Math.random() * MAX_SEED),
  };
  for (const entry of query) if (!known.includes(plain(entry[0]))) ignore(entry, `It takes ${known.join(", ")}.`);
  return { settings, problems: problems.slice(0, PROBLEMS_SHOWN) };
}
