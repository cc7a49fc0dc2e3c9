// What each player should do next: fetch food, or take it home.

import { highest } from "../../math/scalar.ts";
import { distance, mix, type Vec } from "../../math/vec.ts";
import type { Aside } from "../../protocol/notices.ts";
import { isHidden } from "../../sim/creatures/body.ts";
import { buttonOf } from "../../sim/creatures/button.ts";
import { canEat, exposed } from "../../sim/creatures/can-eat.ts";
import { isAiming } from "../../sim/creatures/spiders.ts";
import { MENACE_RANGE, wearsSkull } from "../../sim/creatures/threats.ts";
import type { Silk } from "../../sim/game.ts";
import { creaturesOf, silkNamed } from "../../sim/lookup.ts";
import { ticks, tuning } from "../../sim/tuning.ts";
import { strandsUnder } from "../../sim/web/graph.ts";
import type { Creature, Spider } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { type Hint, isTaken, nearestOnFoot } from "../hints.ts";
import { catchUpFor } from "./finale.ts";
import { homeOf, teamOf } from "./homes.ts";
import type { FeastGame } from "./state.ts";

const JUMP_HINT_AFTER_TICKS = ticks(15);
/** A catch that is worth this much is taken home. */
const LADEN_POINTS = 3;
/** This near to home, the least catch is worth dropping off. */
const PASSING_HOME = 220;
/** A predator this near is all that matters, and food this near to one is not worth it. */
const ALARM_RANGE = 170;
/** A knot that is any nearer would give the arrow no way to point. */
const REFUGE = { beyond: 60, within: 600 };
/** An arrow to food that is this near to a predator seems to lead into its jaws. */
const GUARDED = { within: 320, detour: 900 };
/** Food that another spider is this near to will be gone, and is half hidden meanwhile. */
const TAKEN = { within: 140, detour: 700 };
/** A flyer cannot be walked to, so it counts as this much farther away. */
const FLYER_DETOUR = 700;

const SPIN_A_TRAP: Hint = { line: msg("feast.hint.jump") };
const TAKE_AIM: Hint = { line: msg("feast.hint.aim") };

export function hint(game: FeastGame, spider: Spider): Hint {
  if (spider.locomotion.kind === "stuck") return { line: msg("feast.hint.stuck") };
  // An arrow must not give away what the screen hides.
  const seen = creaturesOf(game.world).filter((other) => !isHidden(game.world, other));
  const prey = exposed(spider);
  const eaters = seen.filter((other) => canEat(game, other, prey).allowed);
  const predators = eaters.map(({ position }) => position);
  const chaser = eaters.find(({ position }) => distance(position, spider.position) < ALARM_RANGE);
  if (chaser)
    return {
      line: msg("feast.hint.flee", { isRival: chaser.kind === "spider" }),
      goal: refugeFor(game, spider, predators),
      dangers: predators,
    };
  // Beside the line of an aim, an arrow would show a second way.
  const errand =
    isAiming(game, spider) && buttonOf(game, spider).use === "jump"
      ? TAKE_AIM
      : errandFor(game, spider, foodFor(game, spider, seen, predators));
  const aside = tipFor(game, spider, seen, errand) ?? warningFor(game, spider, seen, eaters);
  return { ...errand, aside, dangers: predators };
}

/** Straight away from one predator is often towards another. */
function refugeFor({ world }: FeastGame, { position }: Spider, predators: readonly Vec[]): Vec | undefined {
  const roomAt = (place: Vec): number => Math.min(...predators.map((predator) => distance(predator, place)));
  const knots = [...world.web.knots.values()].filter(
    (knot) => distance(knot, position) > REFUGE.beyond && distance(knot, position) < REFUGE.within,
  );
  // The way there counts as well as the place.
  return highest(
    knots,
    (knot) => roomAt(knot) + 2 * roomAt(mix(position, knot, 0.5)) + 4 * roomAt(mix(position, knot, 0.2)),
  );
}

function errandFor(game: FeastGame, spider: Spider, food: Vec | undefined): Hint {
  const { world } = game;
  const team = teamOf(world, spider);
  const home = homeOf(world, team);
  const points = spider.points - tuning.spider.startPoints;
  const cake = world.mode.loot.find(({ kind, at }) => kind === "prize" && at === food);
  const toCake = cake && { line: msg("feast.hint.cake", { points: cake.points }), goal: food };
  if (points <= 0) return toCake ?? (food ? { line: msg("feast.hint.eat"), goal: food } : SPIN_A_TRAP);
  if (spider.points === tuning.body.maxPoints) return { line: msg("feast.hint.full"), goal: home };
  if (catchUpFor(world, team, 1) > 0) return { line: msg("feast.hint.double"), goal: home };
  const isPassingHome = distance(home, spider.position) < PASSING_HOME;
  return points >= LADEN_POINTS || isPassingHome || spider.tally.merit === 0 || !food
    ? { line: msg("feast.hint.bank", { points }), goal: home }
    : (toCake ?? { line: msg("feast.hint.more", { points }), goal: food });
}

function tipFor(game: FeastGame, spider: Spider, seen: readonly Creature[], errand: Hint): Aside | undefined {
  const silk = silkToExplain(game, spider);
  if (silk) return { line: msg("feast.hint.power", { does: silk.does }), tone: "tip" };
  const isQuarry = (other: Creature): boolean =>
    other.kind === "spider" &&
    distance(other.position, spider.position) < MENACE_RANGE.full &&
    canEat(game, spider, exposed(other)).allowed;
  if (seen.some(isQuarry)) return { line: msg("feast.hint.hunter"), tone: "tip" };
  const hasYetToJump =
    spider.tally.jumps === 0 && game.world.tick > JUMP_HINT_AFTER_TICKS && buttonOf(game, spider).use === "jump";
  return hasYetToJump && errand.goal ? { line: SPIN_A_TRAP.line, tone: "tip" } : undefined;
}

/** It warns only of what is on the field, or a stranger would search for it. */
function warningFor(game: FeastGame, spider: Spider, seen: readonly Creature[], eaters: readonly Creature[]): Aside {
  // Skulls and sizes count too, since the shelter of home ends as soon as the errand begins.
  const foes = seen.filter(
    (other) =>
      eaters.includes(other) ||
      (other.kind === "bug" ? wearsSkull(game, other) : other.team !== spider.team && other.points > spider.points),
  );
  if (foes.length === 0) return { line: msg("feast.hint.safe"), tone: "safe" };
  const size = { size: spider.points };
  if (foes.every(({ kind }) => kind === "bug")) return { line: msg("feast.hint.skulls", size), tone: "danger" };
  const hasSkulls = foes.some(({ kind }) => kind === "bug");
  return { line: hasSkulls ? msg("feast.hint.both", size) : msg("feast.hint.rivals"), tone: "danger" };
}

function foodFor(
  game: FeastGame,
  spider: Spider,
  seen: readonly Creature[],
  predators: readonly Vec[],
): Vec | undefined {
  // A stranger would not follow an arrow to a skull, even one that is below their size.
  const prey = seen.filter(
    (other) =>
      other.kind === "bug" && other.points > 0 && canEat(game, spider, other).allowed && !wearsSkull(game, other),
  );
  const food = [
    ...prey.map(({ position, locomotion }) => ({ at: position, isFlying: locomotion.kind === "flying" })),
    ...game.world.mode.loot.map(({ at }) => ({ at, isFlying: false })),
  ];
  const isGuarded = (at: Vec, within: number): boolean =>
    predators.some((predator) => distance(predator, at) <= within);
  const choices = food
    .filter(({ at }) => !isGuarded(at, ALARM_RANGE))
    .map(({ at, isFlying }) => ({
      at,
      handicap:
        (isTaken(game.world, spider, at, TAKEN.within) ? TAKEN.detour : 0) +
        (isGuarded(at, GUARDED.within) ? GUARDED.detour : 0) +
        (isFlying ? FLYER_DETOUR : 0),
    }));
  return nearestOnFoot(game, spider, choices, predators);
}

/** Only one that harms the spider rather than the web, or that changes what the button does, needs explaining. */
function silkToExplain(game: FeastGame, spider: Spider): Silk | undefined {
  const underfoot = strandsUnder(game.world.web, spider).flatMap(({ silk }) => silk ?? []);
  const hasNewButton = buttonOf(game, spider).use !== "jump";
  return [...(spider.power ? [spider.power] : []), ...underfoot]
    .map(({ id }) => silkNamed(game, id))
    .find(
      ({ harms, family }) =>
        (harms && family !== "web" && family !== "claims") || (hasNewButton && family === "jumping"),
    );
}
