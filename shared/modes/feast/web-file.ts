// Feast's field, and a web that somebody has drawn for it.

import * as v from "valibot";
import { ARENA_IDS } from "../../content/catalogue.ts";
import { listOf, oneOf } from "../../content/data-file.ts";
import { adoptAsFramework } from "../../content/webs/orb.ts";
import { type Layout, type Problem, problemsOfWeave, type Weave, weaveAlone } from "../../content/webs/weaving.ts";
import { cornersOf, DRAWING, headerFor, Pair, placeIn, vecOf } from "../../content/webs/web-file.ts";
import { cachedBy } from "../../math/cached.ts";
import { pointIn, widthOf } from "../../math/rect.ts";
import { scale, type Vec } from "../../math/vec.ts";
import { TEAM_NAMES } from "../../protocol/teams.ts";
import { fieldFor } from "../../sim/create.ts";
import type { Game } from "../../sim/game.ts";
import { tuning } from "../../sim/tuning.ts";
import { copyGrown } from "../../sim/web/edit.ts";
import type { World } from "../../sim/world.ts";
import { feastTuning } from "./tuning.ts";

/** However much was drawn, players may spin this share of an orb's budget besides. */
const ROOM_TO_SPIN = 0.3;

export function layOut(players: number): Layout {
  const field = fieldFor(players);
  const { side, top, bottom } = feastTuning.margins;
  const topLeft = pointIn(field, side, top);
  const bottomRight = pointIn(field, 1 - side, 1 - bottom);
  return { field, frame: { left: topLeft.x, top: topLeft.y, right: bottomRight.x, bottom: bottomRight.y } };
}

export const FeastFile = v.strictObject({
  ...headerFor(oneOf(["feast"])),
  arena: v.optional(oneOf(ARENA_IDS)),
  homes: v.optional(listOf(Pair, TEAM_NAMES.length)),
  ...DRAWING,
});
export type FeastFile = v.InferOutput<typeof FeastFile>;

/** It is drawn for the smallest field. */
const weaveAsDrawn = cachedBy((file: FeastFile): Weave => weaveAlone(layOut(1), cornersOf(file, layOut(1).frame)));

/** Throws for a point that is outside the frame. */
export function problemsOfFeastFile(file: FeastFile): Problem[] {
  for (const [index, home] of (file.homes ?? []).entries()) placeIn(layOut(1).frame, home, "", `homes.${index}`);
  return problemsOfWeave(weaveAsDrawn(file));
}

const growthOf = ({ field }: World): number => widthOf(field) / tuning.field.width;

/** It is woven at its own size and then grown, so that any party gets exactly what was drawn. */
export function weaveDrawnWeb({ world }: Game, file: FeastFile): void {
  const { web } = world;
  copyGrown(web, weaveAsDrawn(file).game.world.web, growthOf(world));
  adoptAsFramework(web);
  web.holdsShape = true;
  web.strandBudget = Math.max(web.strandBudget, Math.round(web.strands.size + ROOM_TO_SPIN * web.strandBudget));
}

export const homeSitesIn = (world: World, file: FeastFile | null | undefined): Vec[] =>
  (file?.homes ?? []).map((home) => scale(vecOf(home), growthOf(world)));
