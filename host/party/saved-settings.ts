import * as v from "valibot";
import { catalogue } from "../../shared/content/catalogue.ts";
import { BOT_SKILLS, CAST_PRESETS, Count, MATCH_LENGTHS } from "../../shared/protocol/messages.ts";
import { lookUp } from "../../shared/sim/lookup.ts";
import type { Settings } from "./settings.ts";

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
