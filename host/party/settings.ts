import { windowsill } from "../../shared/content/arenas/windowsill.ts";
import { catalogue } from "../../shared/content/catalogue.ts";
import { feast } from "../../shared/content/modes/feast/feast.ts";
import { feastTuning } from "../../shared/content/modes/feast/tuning.ts";
import { limits } from "../../shared/protocol/limits.ts";
import type { BotSkill, MatchLength } from "../../shared/protocol/messages.ts";
import type { Arena, Mode } from "../../shared/sim/game.ts";
import type { Setup } from "../../shared/sim/world.ts";

export interface Settings {
  mode: Mode;
  arena: Arena;
  length: MatchLength;
  /** For each player. It overrides the length's target until a length is chosen. */
  target: number | null;
  /** Null until somebody chooses. A lone player then gets some for each match. */
  bots: number | null;
  botSkill: BotSkill;
  casting: boolean;
  /** Of the next match. */
  seed: number;
}

const MAX_TARGET = 999;
const MAX_SEED = 2 ** 31 - 1;

/** The settings that the host page's address asks for. What is wrong in it keeps its default, and is named. */
export function readSettings(query: URLSearchParams): { settings: Settings; problems: string[] } {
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

  const settings: Settings = {
    mode: choice("mode", catalogue.modes) ?? feast,
    arena: choice("arena", catalogue.arenas) ?? windowsill,
    length: "normal",
    bots: whole("bots", 0, limits.players) ?? null,
    botSkill: "normal",
    casting: false,
    target: whole("target", 1, MAX_TARGET) ?? null,
    seed: whole("seed", 0, MAX_SEED) ?? Math.floor(Math.random() * MAX_SEED),
  };
  return { settings, problems };
}

export function setupFor({ length, target, seed, casting }: Settings): Setup {
  const { targetPerPlayer, timeLimitSeconds } = feastTuning.lengths[length];
  return {
    seed,
    casting,
    cast: [...catalogue.species.keys()],
    targetPerPlayer: target ?? targetPerPlayer,
    timeLimitSeconds,
  };
}
