import { lastOf } from "../../../math/scalar.ts";
import { distance, towards } from "../../../math/vec.ts";
import { buttonOf } from "../../../sim/creatures/button.ts";
import { flightTicksLeft } from "../../../sim/creatures/spider-flight.ts";
import type { AimedAction } from "../../../sim/game.ts";
import { ticks, tuning } from "../../../sim/tuning.ts";
import { strandUnder } from "../../../sim/web/graph.ts";
import type { Creature } from "../../../sim/world.ts";
import { LANDING_TICKS } from "./flight.ts";
import type { Outlook } from "./outlook.ts";
import type { Plan } from "./plan.ts";

/** A walk is worth flying if its goal is this far off. */
const WORTH_FLYING = 220;
const LEAST_FLIGHT_TICKS = ticks(1);

/** A use for the button other than jumping, if it has one now that beats `plan`. */
export function otherUseOfButton(outlook: Outlook, plan: Plan, isFleeing: boolean): Plan | null {
  const { game, me, predators, prey } = outlook;
  const { use, aimed, tap } = buttonOf(game, me);
  const goal = plan.kind === "walk" && lastOf(plan.path);
  if (use === "fly") {
    const isWorthIt = goal && (isFleeing || distance(goal, me.position) > WORTH_FLYING);
    return isWorthIt && flightTicksLeft(game, me) > LANDING_TICKS + LEAST_FLIGHT_TICKS
      ? { kind: "fly", target: goal }
      : null;
  }
  if (game.world.tick < me.jumpReadyAt || plan.kind === "jump") return null;

  const isInRange = (other: Creature | undefined): boolean =>
    other !== undefined &&
    other.locomotion.kind !== "stuck" &&
    distance(other.position, me.position) < tuning.shove.radius;
  if (tap?.kind === "push" && isInRange(predators[0])) return { kind: "tap" };
  if (tap?.kind === "pull" && isInRange(prey[0]) && !isInRange(predators[0])) return { kind: "tap" };
  return aimed && !isFleeing ? sabotage(outlook, aimed) : null;
}

/** Aims at the strand under a rival or a predator. */
function sabotage({ game, me, others, predators }: Outlook, action: AimedAction): Plan | null {
  const victim = others.find((other) => {
    const isFoe = other.kind === "spider" ? other.team !== me.team : predators.includes(other);
    const strand = isFoe && strandUnder(game.world.web, other);
    return strand && action.target(game, me, towards(me.position, other.position)) === strand;
  });
  return victim ? { kind: "jump", target: victim.position, hasty: false } : null;
}
