import { windowsill } from "../../shared/content/arenas/windowsill.ts";
import { catalogue } from "../../shared/content/catalogue.ts";
import { feast } from "../../shared/content/modes/feast/feast.ts";
import { limits } from "../../shared/protocol/limits.ts";
import type { Mode } from "../../shared/sim/game.ts";
import type { Settings } from "./settings.ts";

const MAX_TARGET = 999;

const MAX_SEED = 2 ** 31 - 1;

/** The settings that the host page's address asks for. What is wrong in it keeps its default, and is named. */
export function readSettings(
  query: URLSearchParams,
  openingLevel: (mode: Mode) => number = () => 1,
): { settings: Settings; problems: string[] } {
  const problems: string[] = [];
  const read = <T>(key: string, expected: string, parse: (text: string) => T | undefined): T | undefined => {
    const text = query.get(key)?.trim().toLowerCase();
    const value = text ? parse(text) : undefined;
    if (text && value === undefined)
      problems.push(`The address has ${key}=${text.slice(0, 24)}, which was ignored. Use ${expected}.`);
    return value;
  };
  const choice = <T>(key: string, options: ReadonlyMap<string, T>): T | undefined =>
    read(key, [...options.keys()].join(" or "), (text) => options.get(text));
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
  return { settings, problems };
}
