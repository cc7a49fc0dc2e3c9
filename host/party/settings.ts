import { catalogue, contentFor } from "../../shared/content/catalogue.ts";
import { species } from "../../shared/content/species.ts";
import { clamp } from "../../shared/math/scalar.ts";
import type { BotSkill, CastPreset, MatchLength, Request } from "../../shared/protocol/messages.ts";
import type { Arena, Content, Mode, Species } from "../../shared/sim/game.ts";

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
