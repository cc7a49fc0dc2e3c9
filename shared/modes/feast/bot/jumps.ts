import { heading, rotate } from "../../../math/angle.ts";
import { type Random, randomDirection } from "../../../math/random.ts";
import { sumOf } from "../../../math/scalar.ts";
import { crossingShare, distanceToSegment } from "../../../math/segment.ts";
import { type Cloud, strengthOf } from "../../../math/smell-map.ts";
import { distance, mix, towards, type Vec } from "../../../math/vec.ts";
import { meetingPoint } from "../../../sim/creatures/assist.ts";
import { hurtRadius, reachRadius, whereIn } from "../../../sim/creatures/body.ts";
import { buttonOf } from "../../../sim/creatures/button.ts";
import { canEat } from "../../../sim/creatures/can-eat.ts";
import { planJump } from "../../../sim/creatures/plan-jump.ts";
import { stickChance } from "../../../sim/creatures/traps.ts";
import { tuning } from "../../../sim/tuning.ts";
import type { JumpPath } from "../../../sim/web/jump-path.ts";
import type { Creature, Spider } from "../../../sim/world.ts";
import { interestAt, type Outlook } from "./outlook.ts";
import { worthOf } from "./scent.ts";

/** What a jump is aimed at: a meal, which may move, or else a landing. */
export type Target = Creature | Vec;

/** Leads a moving target by the time that the jump takes. */
export const pointToAimAt = (me: Spider, target: Target): Vec =>
  "position" in target ? meetingPoint(me, target) : target;

/** A jump that the aim preview would allow from here, and what the bot expects of it. */
export interface JumpOption {
  readonly target: Target;
  readonly jumpPath: JumpPath;
  readonly fare: number;
  readonly seconds: number;
  /** These two count the points that it would eat on the way, and that its strand may trap. */
  readonly meals: number;
  readonly trapping: number;
  /** This is the worst stink on the way or at the landing. */
  readonly stink: number;
}

const POUNCE_RANGE = 420;
const POUNCES_TRIED = 2;
const AIM_SECONDS = 0.25;
/** What any new strand is worth as a trap, for each 200 u, and how far ahead a bug's path counts. */
const TRAP_WORTH = 0.17;
const TRAP_PATH_SECONDS = 2.5;

/** A few aims, as a person would try: at prey, at where it is going, and around. */
export function considerJumps(
  outlook: Outlook,
  dangers: readonly Cloud[],
  goal: Vec | null,
  around: number,
  random: Random,
): JumpOption[] {
  const { game, me, prey } = outlook;
  if (game.world.tick < me.jumpReadyAt || buttonOf(game, me).use !== "jump") return [];
  const gapTo = (other: Creature): number => distance(other.position, me.position);
  const targets = prey
    .filter((meal) => gapTo(meal) < POUNCE_RANGE && worthOf(outlook, meal) > 0)
    .slice(0, POUNCES_TRIED)
    .map((meal) => pointToAimAt(me, meal));
  const first = randomDirection(random);
  const directions = [
    ...[...targets, ...(goal ? [goal] : [])]
      .filter((target) => distance(target, me.position) > 1)
      .map((target) => towards(me.position, target)),
    ...Array.from({ length: around }, (_, index) => rotate(first, heading((360 * index) / around))),
  ];
  return directions.flatMap((direction) => weighJump(outlook, dangers, direction) ?? []);
}

function weighJump(outlook: Outlook, dangers: readonly Cloud[], direction: Vec): JumpOption | null {
  const { game, me, prey } = outlook;
  const verdict = planJump(game, me, direction);
  if (!verdict.allowed) return null;
  const { jumpPath, cost: fare } = verdict;
  const isOnTheWay = (meal: Creature): boolean => {
    const meeting = pointToAimAt(me, meal);
    return (
      distanceToSegment(me.position, jumpPath.to, meeting) < 0.8 * (reachRadius(game, me) + hurtRadius(game, meal)) &&
      canEat(game, me, meal, me.points - fare).allowed
    );
  };
  const checkpoints = [0.35, 0.7, 1].map((share) => mix(me.position, jumpPath.to, share));
  let stink = 0;
  for (const cloud of dangers) for (const point of checkpoints) stink = Math.max(stink, strengthOf(cloud, point));
  const meals = prey.filter(isOnTheWay);
  return {
    target: meals[0] ?? jumpPath.to,
    jumpPath,
    fare,
    seconds: AIM_SECONDS + distance(me.position, jumpPath.to) / tuning.jump.speed,
    meals: sumOf(meals, (meal) => worthOf(outlook, meal) * interestAt(outlook, meal.position)),
    trapping: jumpPath.spins ? trapWorth(outlook, jumpPath) : 0,
    stink,
  };
}

function trapWorth(outlook: Outlook, { from, to }: JumpPath): number {
  const { others, persona } = outlook;
  const inPath = others.filter(
    (other) =>
      other.kind === "bug" &&
      other.locomotion.kind === "flying" &&
      crossingShare(from, to, other.position, whereIn(TRAP_PATH_SECONDS, other)) !== null,
  );
  const catches = sumOf(inPath, ({ points }) => 0.5 * stickChance(points) * Math.max(1, points));
  return (
    persona.tastes.traps *
    interestAt(outlook, to) *
    (catches + (TRAP_WORTH * Math.min(distance(from, to), 300)) / tuning.jump.lengthPerPoint)
  );
}
