import { closestApproach } from "../../math/segment.ts";
import { effectsOn, traitsOf } from "../effects/active.ts";
import type { Crowd, Game } from "../game.ts";
import { bank } from "../homes.ts";
import { creaturesOf, findTeam, speciesOf } from "../lookup.ts";
import { ticks, tuning } from "../tuning.ts";
import { footingOf, strandUnder } from "../web/graph.ts";
import type { Bug, Creature, Spider } from "../world.ts";
import { changePoints, hurtRadius, isAlive, radiusOf, reachRadius } from "./body.ts";
import { canEat } from "./can-eat.ts";
import { creaturesNear } from "./crowd.ts";
import { kill } from "./death.ts";
import { keepAloft } from "./spider-flight.ts";

/** More than any hurt shape and one tick's move together. */
const SEARCH_MARGIN = 50;

export function resolveMeals(game: Game, crowd: Crowd): void {
  const bites: { eater: Creature; prey: Creature; gap: number }[] = [];
  for (const eater of creaturesOf(game.world)) {
    if (!isAlive(eater)) continue;
    const reach = reachRadius(game, eater);
    // Nobody can dodge a spider in the air, so it catches a rival only where it lands.
    const sparesRivals = eater.kind === "spider" && !footingOf(eater);
    for (const prey of creaturesNear(crowd, eater.position, reach + SEARCH_MARGIN)) {
      if (prey === eater || (prey.kind === "spider" && sparesRivals)) continue;
      const gap = closestApproach(eater, prey);
      // The body holds the hurt shape, and is cheaper to work out.
      if (gap > reach + radiusOf(game, prey)) continue;
      if (gap <= reach + hurtRadius(game, prey)) bites.push({ eater, prey, gap });
    }
  }
  // Nearest first, so that a contested meal does not go to whoever joined first.
  for (const { eater, prey } of bites.sort((one, other) => one.gap - other.gap)) {
    const { allowed, reason } = canEat(game, eater, prey);
    if (allowed) eat(game, eater, prey, reason === "reversal");
  }
}

function eat(game: Game, eater: Creature, prey: Creature, reversed: boolean): void {
  game.events.push({ type: "ate", at: prey.position, eater: eater.id, prey: prey.id, reversed });
  changePoints(game, eater, prey.points * traitsOf(game, eater).mealFactor, "meal");
  if (reversed) for (const effect of effectsOn(game, eater)) effect.onReversal?.(game, eater);
  if (eater.kind === "spider") {
    eater.tally.meals++;
    if (prey.kind === "bug") takePower(game, eater, prey);
    payTrapBounty(game, eater, prey);
  }
  kill(game, prey);
}

function takePower(game: Game, spider: Spider, bug: Bug): void {
  const { silk } = speciesOf(game, bug);
  if (!silk) return;
  keepAloft(game, spider);
  spider.power = { id: silk.id, until: game.world.tick + ticks(tuning.silk.powerSeconds) };
  game.events.push({ type: "powered", at: spider.position, player: spider.player, silk: silk.id });
}

function payTrapBounty(game: Game, spider: Spider, prey: Creature): void {
  if (prey.locomotion.kind !== "stuck") return;
  const claim = strandUnder(game.world.web, prey)?.claim;
  const trapper = claim && claim.team !== spider.team && findTeam(game.world, claim.team);
  if (trapper) bank(game, trapper, tuning.trap.bountyPoints, null);
}
