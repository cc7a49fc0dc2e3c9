import type { Vec } from "../../math/vec.ts";
import { distance } from "../../math/vec.ts";
import { report } from "../../sim/events.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import { MOULD_CELLS } from "./mould-cells.ts";
import type { BlightGame, BlightState, BlightWorld } from "./state.ts";
import { blightTuning } from "./tuning.ts";

const { strikeRadius, calmSeconds, mendRate } = blightTuning.nest;
const QUARTERS = 4;

/** It is rounded up to a whole percent, so that a nest which still stands never shows 0%. */
export const shownNestHealth = ({ nestHealth }: BlightState): number =>
  Math.max(0, Math.ceil(100 * nestHealth - 1e-6)) / 100;

const isCalm = ({ mode: { nestHurtAt }, tick }: BlightWorld): boolean =>
  nestHurtAt === null || tick >= nestHurtAt + ticks(calmSeconds);

const isMending = (world: BlightWorld): boolean => world.mode.nestHealth < 1 && isCalm(world);

/** The alarm is raised once for each attack, however long that lasts. */
export function harmNest(game: BlightGame, share: number): void {
  const { mode, tick } = game.world;
  if (isCalm(game.world)) report(game, "nestHit", mode.nest);
  mode.nestHealth -= share;
  mode.nestHurtAt = tick;
}

/** A quarter that has mended whole can be struck for again. */
export function mendNest(game: BlightGame): void {
  const { mode, tick } = game.world;
  if (!isMending(game.world) || mode.nestHealth <= 0) return;
  if (tick - ticks(calmSeconds) === mode.nestHurtAt) report(game, "nestMends", mode.nest);
  mode.nestHealth = Math.min(1, mode.nestHealth + mendRate * TICK_SECONDS);
  mode.nestStrikes = Math.min(mode.nestStrikes, Math.ceil((1 - mode.nestHealth) * QUARTERS));
}

/** At each quarter of its health that is lost, the nest clears its surroundings. The queen is only hurt. */
export function strikeBack(game: BlightGame): void {
  const { mode } = game.world;
  const quartersLost = Math.floor((1 - mode.nestHealth) * QUARTERS + 1e-9);
  if (quartersLost <= mode.nestStrikes || mode.nestHealth <= 0) return;
  mode.nestStrikes = quartersLost;
  const isNear = (point: Vec): boolean => distance(point, mode.nest) <= strikeRadius;
  for (const shell of mode.shells.filter(isNear)) shell.health = 0;
  for (const pest of mode.pests.filter(isNear)) {
    // The last blow is always left to the players.
    pest.health = pest.kind === "queen" ? Math.max(pest.health / 2, pest.health - blightTuning.queen.struckShare) : 0;
  }
  for (const cell of MOULD_CELLS.filter(isNear)) mode.mould[cell.index] = 0;
  mode.mouldRevision++;
  report(game, "nestStrikes", mode.nest);
}
