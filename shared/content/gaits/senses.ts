import { highest } from "../../math/scalar.ts";
import { distance, scale, towards, type Vec } from "../../math/vec.ts";
import { canEat } from "../../sim/creatures/can-eat.ts";
import { creaturesNear } from "../../sim/creatures/crowd.ts";
import { traitsOf } from "../../sim/effects/active.ts";
import type { Crowd, Game } from "../../sim/game.ts";
import { speciesOf } from "../../sim/lookup.ts";
import { tuning } from "../../sim/tuning.ts";
import type { Bug, Creature } from "../../sim/world.ts";

/** Something that a bug wants to go towards, or away from if `appeal` is negative. */
export interface Urge {
  readonly direction: Vec;
  readonly appeal: number;
}

/** What the bug's temper makes of the creatures within `range`. Nearer ones matter more. */
export function urgesOf(
  game: Game,
  bug: Bug,
  crowd: Crowd,
  range: number,
  counts?: (other: Creature) => boolean,
): Urge[] {
  const { temper, gait } = speciesOf(game, bug);
  if (temper === "calm") return [];
  const urges: Urge[] = [];
  for (const other of creaturesNear(crowd, bug.position, range)) {
    const nearness = 1 - distance(bug.position, other.position) / range;
    if (other === bug || nearness <= 0 || (counts && !counts(other))) continue;
    // A walker would pace for ever beside a meal that hangs off the web.
    const isOutOfReach = gait.arrives !== "flying" && other.locomotion.kind === "flying";
    if (temper === "flees" ? isFrightening(game, other, bug) : !isOutOfReach && looksEdible(game, bug, other)) {
      urges.push({
        direction: towards(bug.position, other.position),
        appeal: (temper === "flees" ? -1 : 1) * (1 + nearness),
      });
    }
  }
  return urges;
}

/** Straight at the nearest prey, or straight away from the nearest danger. */
export function strongestUrge(...args: Parameters<typeof urgesOf>): Vec | null {
  const strongest = highest(urgesOf(...args), ({ appeal }) => Math.abs(appeal));
  return strongest ? scale(strongest.direction, Math.sign(strongest.appeal)) : null;
}

/** A bug cannot see a reversal coming. */
function looksEdible(game: Game, bug: Bug, other: Creature): boolean {
  const { allowed, reason } = canEat(game, bug, other);
  return allowed || reason === "reversed";
}

/** Timid bugs run from any spider that they cannot eat, so that even the smallest can herd them. */
const isFrightening = (game: Game, other: Creature, bug: Bug): boolean =>
  other.kind === "spider" ? !looksEdible(game, bug, other) : canEat(game, other, bug).allowed;

/** Dangerous bugs turn away this far outside a ward. */
const WARD_MARGIN = 45;

/** The way out from a ward that this bug is too near, if it is a danger to a spider leaving there. */
export function wayFromWard(game: Game, bug: Bug): Vec | null {
  if (bug.points <= tuning.spider.startPoints && speciesOf(game, bug).temper !== "chases") return null;
  const ward = game.content.rules
    .wards?.(game)
    .find(({ centre, radius }) => distance(centre, bug.position) <= radius + WARD_MARGIN);
  return ward && !traitsOf(game, bug).harmless ? towards(ward.centre, bug.position) : null;
}
