import type { Vec } from "../../math/vec.ts";
import { distance } from "../../math/vec.ts";
import { report } from "../../sim/events.ts";
import { MOULD_CELLS } from "./mould-cells.ts";
import type { BlightGame, BlightState } from "./state.ts";
import { blightTuning } from "./tuning.ts";

const QUARTERS = 4;

/** It is rounded up to a whole percent, so that a nest which still stands never shows 0%. */
export const shownNestHealth = ({ nestHealth }: BlightState): number =>
  Math.max(0, Math.ceil(100 * nestHealth - 1e-6)) / 100;

export function harmNest(game: BlightGame, share: number): void {
  const { mode } = game.world;
  mode.nestHealth -= share;
  if (!game.events.some((event) => event.type === "happened" && event.what === "nestHit"))
    report(game, "nestHit", mode.nest);
}

/** At each quarter of its health that is lost, the nest clears its surroundings. */
export function strikeBack(game: BlightGame): void {
  const { mode } = game.world;
  const quartersLost = Math.floor((1 - mode.nestHealth) * QUARTERS + 1e-9);
  if (quartersLost <= mode.nestStrikes || mode.nestHealth <= 0) return;
  mode.nestStrikes = quartersLost;
  const isNear = (point: Vec): boolean => distance(point, mode.nest) <= blightTuning.nest.strikeRadius;
  for (const enemy of [...mode.pests, ...mode.shells].filter(isNear)) enemy.health = 0;
  for (const cell of MOULD_CELLS.filter(isNear)) mode.mould[cell.index] = 0;
  mode.mouldRevision++;
  report(game, "nestStrikes", mode.nest);
}
