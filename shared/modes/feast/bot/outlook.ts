import type { Skill } from "../../../bots/skills.ts";
import { type Terrain, terrainOf } from "../../../bots/terrain.ts";
import { centreOf } from "../../../math/rect.ts";
import { clamp, lerp } from "../../../math/scalar.ts";
import { distance, type Vec, vec } from "../../../math/vec.ts";
import { isAlive, isHidden } from "../../../sim/creatures/body.ts";
import { canEat } from "../../../sim/creatures/can-eat.ts";
import { creaturesOf } from "../../../sim/lookup.ts";
import type { Creature, Place, Spider } from "../../../sim/world.ts";
import { homeOf, teamOf } from "../homes.ts";
import type { FeastGame } from "../state.ts";
import type { Persona } from "./personas.ts";

/** What a bot makes of one look at the screen. It sorts creatures by who eats whom, never by name. */
export interface Outlook {
  readonly game: FeastGame;
  readonly terrain: Terrain;
  readonly persona: Persona;
  readonly sight: number;
  readonly me: Spider;
  readonly footing: Place;
  readonly home: Vec;
  readonly comfortCentre: Vec;
  /** Nearest first, as are `prey` and `predators`. */
  readonly others: readonly Creature[];
  readonly prey: readonly Creature[];
  readonly predators: readonly Creature[];
}

/** Nobody keeps track of more creatures than this. */
const MOST_TRACKED = 14;
const FADE = 100;
const FAR_FROM_HOME = vec(-1e6, -1e6);

export function lookAround(game: FeastGame, me: Spider, footing: Place, persona: Persona, { sight }: Skill): Outlook {
  const { world } = game;
  const home = homeOf(world, teamOf(world, me));
  const others = creaturesOf(world)
    .map((other) => ({ other, gap: distance(other.position, me.position) }))
    .filter(({ other, gap }) => other.id !== me.id && isAlive(other) && gap < sight && !isHidden(world, other))
    .sort((one, another) => one.gap - another.gap)
    .slice(0, MOST_TRACKED)
    .map(({ other }) => other);
  // What matters is who could eat it once it has left the home, or the silk, that shelters it now.
  const exposed: Spider = Object.assign({}, me, {
    position: FAR_FROM_HOME,
    safeUntil: 0,
    locomotion: { kind: "flying" } as const,
  });
  return {
    game,
    terrain: terrainOf(world.web),
    persona,
    sight,
    me,
    footing,
    home,
    comfortCentre: persona.comfortZone.around === "home" ? home : centreOf(world.web.frame),
    others,
    prey: others.filter((other) => canEat(game, exposed, other).allowed),
    predators: others.filter((other) => canEat(game, other, exposed).allowed),
  };
}

/** How much a scent at `point` counts. It fades past the comfort zone and at the edge of sight, with no step to dither on. */
export function interestAt({ persona: { comfortZone }, comfortCentre, me, sight }: Outlook, point: Vec): number {
  const strayed = clamp((distance(point, comfortCentre) - comfortZone.radius) / FADE, 0, 1);
  return lerp(1, comfortZone.outside, strayed) * clamp((sight - distance(point, me.position)) / (2 * FADE), 0, 1);
}
