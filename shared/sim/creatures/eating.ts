import { closestApproach } from "../../math/segment.ts";
import { distance } from "../../math/vec.ts";
import { kill } from "../death.ts";
import { effectsOn, traitsOf } from "../effects/active.ts";
import type { Crowd, Game } from "../game.ts";
import type { CreatureId } from "../ids.ts";
import { creaturesOf, speciesOf } from "../lookup.ts";
import { ticks, tuning } from "../tuning.ts";
import { footingOf, strandUnder } from "../web/graph.ts";
import type { Bug, Creature, Spider } from "../world.ts";
import { bump } from "./assist.ts";
import { changePoints, grazeRadius, hurtRadius, isAlive, radiusOf, reachRadius } from "./body.ts";
import { canEat } from "./can-eat.ts";
import { creaturesNear } from "./crowd.ts";
import { keepAloft } from "./spider-flight.ts";

/** This is more than any hurt shape and one tick's move together. */
const SEARCH_MARGIN = 50;
/** This is wider than any graze ring. */
const GRAZE_SEARCH_RADIUS = 160;

export function resolveMeals(game: Game, crowd: Crowd): void {
  const bites: { eater: Creature; prey: Creature; gap: number }[] = [];
  for (const eater of creaturesOf(game.world)) {
    if (!isAlive(eater)) continue;
    const reach = reachRadius(game, eater);
    // Nobody can dodge a spider in the air, so it catches a rival only where it lands.
    // Nor can a rival snatch it from its jump, or no small spider would dare to pounce.
    const spares = (prey: Creature): boolean =>
      eater.kind === "spider" && prey.kind === "spider" && (!footingOf(eater) || prey.locomotion.kind === "jumping");
    for (const prey of creaturesNear(crowd, eater.position, reach + SEARCH_MARGIN)) {
      if (prey === eater || spares(prey)) continue;
      const gap = closestApproach(eater, prey);
      // The body holds the hurt shape, and is cheaper to work out.
      if (gap > reach + radiusOf(game, prey)) continue;
      if (gap <= reach + hurtRadius(game, prey)) bites.push({ eater, prey, gap });
    }
  }
  // Nearest first, so that a contested meal does not go to whoever joined first.
  for (const { eater, prey } of bites.sort((one, other) => one.gap - other.gap)) {
    const { allowed, reason } = canEat(game, eater, prey);
    if (!allowed || (prey.kind === "spider" && bump(game, prey, eater.position))) continue;
    eat(game, eater, prey, reason === "reversal");
  }
}

function eat(game: Game, eater: Creature, prey: Creature, reversed: boolean): void {
  const species = prey.kind === "bug" ? prey.species : null;
  game.events.push({ type: "ate", at: prey.position, eater: eater.id, prey: prey.id, species, reversed });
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
  if (claim && claim.team !== spider.team) game.content.rules.reward?.(game, claim.team, tuning.trap.bountyPoints);
}

/** A close call pays once the spider has been out of every predator's ring for a moment. */
export function scoreCloseCalls(game: Game, crowd: Crowd): void {
  const { tick } = game.world;
  for (const spider of game.world.spiders) {
    if (!isAlive(spider) || tick < spider.closeCallReadyAt) continue;
    const predator = creaturesNear(crowd, spider.position, GRAZE_SEARCH_RADIUS).find(
      (other) =>
        distance(other.position, spider.position) <= grazeRadius(game, other) && canEat(game, other, spider).allowed,
    );
    const { grazing } = spider;
    if (predator) spider.grazing = { predator: predator.id, at: tick };
    // It is no escape if the danger ended before the spider was out of the ring.
    else if (grazing?.at === tick - 1 && !canEatStill(game, grazing.predator, spider)) spider.grazing = null;
    else if (grazing && tick >= grazing.at + ticks(tuning.closeCall.clearSeconds)) {
      spider.grazing = null;
      spider.closeCallReadyAt = tick + ticks(tuning.closeCall.cooldownSeconds);
      changePoints(game, spider, tuning.closeCall.points, "close-call");
    }
  }
}

const canEatStill = (game: Game, predator: CreatureId, spider: Spider): boolean =>
  creaturesOf(game.world).some((other) => other.id === predator && canEat(game, other, spider).allowed);
