import * as v from "valibot";
import { windowsill } from "../../shared/content/arenas/windowsill.ts";
import { catalogue, contentFor } from "../../shared/content/catalogue.ts";
import { feast } from "../../shared/content/modes/feast/feast.ts";
import { species } from "../../shared/content/species.ts";
import { clamp } from "../../shared/math/scalar.ts";
import { limits } from "../../shared/protocol/limits.ts";
import type { BotSkill, CastPreset, MatchLength } from "../../shared/protocol/messages.ts";
import { BOT_SKILLS, CAST_PRESETS, Count, MATCH_LENGTHS, type Request } from "../../shared/protocol/messages.ts";
import type { Arena, Content, Mode, Species } from "../../shared/sim/game.ts";
import { lookUp } from "../../shared/sim/lookup.ts";

export interface Settings {
  mode: Mode;
  /** From 1, for a mode that has levels. */
  level: number;
  /** Who takes the one special part, in a mode that has one. */
  lead: number | null;
  arena: Arena;
  /** A preset, or the species that the captain picked. */
  cast: CastPreset | readonly string[];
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

export function applySetting(settings: Settings, request: Request): void {
  if (request.type === "set-mode") settings.mode = catalogue.modes.get(request.id) ?? settings.mode;
  if (request.type === "set-level") settings.level = clamp(request.level, 1, settings.mode.levels ?? 1);
  if (request.type === "set-lead") settings.lead = request.player || null;
  if (request.type === "set-arena") settings.arena = catalogue.arenas.get(request.id) ?? settings.arena;
  if (request.type === "set-cast") settings.cast = request.preset;
  if (request.type === "toggle-species") settings.cast = toggled(settings.cast, request.id);
  if (request.type === "set-bots") settings.bots = request.count;
  if (request.type === "set-bot-skill") settings.botSkill = request.skill;
  if (request.type === "set-casting") settings.casting = request.casting;
  if (request.type === "set-length") {
    settings.length = request.length;
    settings.target = null;
  }
}

export const pickableSpecies = (): Species[] =>
  [...catalogue.species.values()].filter(({ id }) => id !== species.larva.id);

/** Larvae are in every picked cast, because a spider that has nothing must be able to eat something. */
function toggled(cast: Settings["cast"], id: string): Settings["cast"] {
  const { larva } = species;
  if (!pickableSpecies().some((kind) => kind.id === id)) return cast;
  const picked = typeof cast === "string" ? [larva.id] : cast;
  const next = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id];
  return next.length > 1 ? next : "drawn";
}

export const contentOf = ({ mode, arena }: Settings): Content => contentFor(mode, arena);

export const SavedSettings = v.object({
  mode: v.picklist([...catalogue.modes.keys()]),
  arena: v.picklist([...catalogue.arenas.keys()]),
  cast: v.union([v.picklist(CAST_PRESETS), v.pipe(v.array(v.picklist([...catalogue.species.keys()])), v.readonly())]),
  level: Count,
  lead: v.nullable(Count),
  length: v.picklist(MATCH_LENGTHS),
  target: v.nullable(Count),
  bots: v.nullable(Count),
  botSkill: v.picklist(BOT_SKILLS),
  casting: v.boolean(),
  seed: Count,
});
type SavedSettings = v.InferOutput<typeof SavedSettings>;

export const saveSettings = (settings: Settings): SavedSettings => ({
  ...settings,
  mode: settings.mode.id,
  arena: settings.arena.id,
});

export const restoreSettings = (saved: SavedSettings): Settings => ({
  ...saved,
  mode: lookUp(catalogue.modes, saved.mode, "mode"),
  arena: lookUp(catalogue.arenas, saved.arena, "arena"),
});
