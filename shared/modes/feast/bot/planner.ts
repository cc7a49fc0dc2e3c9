import type { Smells } from "../../../bots/pilot.ts";
import { bestRoute, type Route, type Search, spotsOf } from "../../../bots/routes.ts";
import { spotsAround } from "../../../bots/terrain.ts";
import type { Random } from "../../../math/random.ts";
import { highest } from "../../../math/scalar.ts";
import { distance, type Vec, vec } from "../../../math/vec.ts";
import { ticks, tuning } from "../../../sim/tuning.ts";
import { considerJumps, type JumpOption } from "./jumps.ts";
import { otherUseOfButton } from "./other-actions.ts";
import type { Outlook } from "./outlook.ts";
import type { Plan } from "./plan.ts";
import { victimInReach } from "./pounces.ts";
import { isAboutTurn, routeSearchFrom, STINK_DRAG } from "./route-costs.ts";
import { ScentMapper } from "./scent.ts";
import { dangersIn, mapStink } from "./stink.ts";

/** A goal's value is its scent, divided by this plus the seconds to reach it. */
const PATIENCE_SECONDS = 1.5;
/** A goal this near the last one is the same goal, and is favoured, so that a bot does not dither. */
const SAME_GOAL = { radius: 110, factor: 1.5, freshFactor: 3, freshTicks: ticks(1.2) };
/** Turning round counts as this much delay, and as far more if the bot has only just turned. */
const TURNING = { seconds: 0.6, againSeconds: 5, againWithinTicks: ticks(1.5) };
/** A scent that has led to nothing is ignored for a while. */
const DEAD_SCENT = { reached: 14, radius: 130, ticks: ticks(3) };
/** While a bot flees, no scent is worth more than this many seconds. */
const FLEEING_APPETITE = 0.5;
const AIMS_TRIED = { atEase: 2, fleeing: 8 };

/** Chooses what to do from two smell maps: out of the stink first, and otherwise to the best scent. */
export class Planner {
  smells: Smells | null = null;
  private readonly scentMapper: ScentMapper;
  private goal: Vec | null = null;
  private goalChosenAt = 0;
  private lastPath: ReadonlySet<Vec> = new Set();
  private course = { facing: vec(0, 0), turnedAt: -Infinity };
  private deadScents: { readonly at: Vec; readonly until: number }[] = [];

  constructor(private readonly random: Random) {
    this.scentMapper = new ScentMapper(random);
  }

  plan(outlook: Outlook, mayJump: boolean): Plan {
    const { terrain, persona, footing, game } = outlook;
    const dangers = dangersIn(outlook);
    const smells = { terrain, scent: this.scentMapper.mapScent(outlook), stink: mapStink(outlook, dangers) };
    this.smells = smells;
    this.deadScents = this.deadScents.filter(({ until }) => until > game.world.tick);

    const victim = mayJump && victimInReach(outlook);
    if (victim) return { kind: "jump", target: victim, hasty: false };
    const here = spotsAround(terrain, footing);
    const isFleeing = here.reduce((sum, spot) => sum + smells.stink.at(spot), 0) / here.length > persona.stinkTolerance;
    const aims = isFleeing ? AIMS_TRIED.fleeing : AIMS_TRIED.atEase;
    const jumps = (mayJump ? considerJumps(outlook, dangers, this.goal, aims, this.random) : []).filter(
      // Only fright, or a meal, is worth leaving itself too small to hunt.
      (jump) =>
        isFleeing ||
        (jump.stink <= persona.stinkTolerance &&
          jump.meals >= 0 &&
          (jump.fare <= jump.meals || outlook.me.points - jump.fare >= tuning.spider.startPoints)),
    );
    const ways = routeSearchFrom(outlook, smells.stink, jumps, isFleeing, {
      turnSeconds: this.reluctanceToTurn(outlook, isFleeing),
      lastPath: this.lastPath,
    });
    const plan = isFleeing ? this.escape(outlook, smells, ways) : this.forage(outlook, smells, ways, jumps);
    this.lastPath = new Set(plan.kind === "walk" ? plan.path : []);
    return (mayJump && otherUseOfButton(outlook, plan, isFleeing)) || plan;
  }

  private reluctanceToTurn({ game: { world }, me: { facing } }: Outlook, isFleeing: boolean): number {
    this.course = { facing, turnedAt: isAboutTurn(facing, this.course.facing) ? world.tick : this.course.turnedAt };
    return !isFleeing && world.tick < this.course.turnedAt + TURNING.againWithinTicks
      ? TURNING.againSeconds
      : TURNING.seconds;
  }

  private escape(outlook: Outlook, { scent, stink }: Smells, ways: Search<JumpOption | null>): Plan {
    const best = bestRoute(outlook.terrain, ways, {
      worthOf: ({ spot, seconds }) =>
        Math.min(FLEEING_APPETITE, scent.at(spot)) - seconds - 3 * STINK_DRAG * stink.at(spot),
      bestCase: (seconds) => FLEEING_APPETITE - seconds,
    });
    this.goal = null;
    // Whatever led it here would lead it straight back.
    this.scentMapper.stroll.giveUp();
    return best ? follow(outlook, best, true) : { kind: "wait" };
  }

  private forage(
    outlook: Outlook,
    { scent }: Smells,
    ways: Search<JumpOption | null>,
    jumps: readonly JumpOption[],
  ): Plan {
    const { me, game, persona } = outlook;
    const isSameGoal = (spot: Vec): boolean => this.goal !== null && distance(this.goal, spot) < SAME_GOAL.radius;
    const loyalty =
      game.world.tick < this.goalChosenAt + SAME_GOAL.freshTicks ? SAME_GOAL.freshFactor : SAME_GOAL.factor;
    const routeValue = ({ spot, seconds }: Route<unknown>): number => {
      const strength = scent.at(spot);
      if (
        strength === 0 ||
        this.deadScents.some(({ at }) => distance(at, spot) < DEAD_SCENT.radius && scent.at(spot) < 2)
      )
        return 0;
      return (strength / (PATIENCE_SECONDS + seconds)) * (isSameGoal(spot) ? loyalty : 1);
    };
    const jumpValue = ({ meals, trapping, fare, seconds }: JumpOption): number =>
      (meals + trapping - (fare * persona.thrift) / 3) /
      (PATIENCE_SECONDS + seconds + (meals > 0 ? 0 : persona.laziness));
    const { strongest } = scent;
    const route = bestRoute(outlook.terrain, ways, {
      worthOf: routeValue,
      bestCase: (seconds) => (strongest * loyalty) / (PATIENCE_SECONDS + seconds),
    });
    const jump = highest(jumps, jumpValue);
    if (
      jump &&
      jumpValue(jump) > (route ? routeValue(route) / (isSameGoal(route.spot) ? loyalty / SAME_GOAL.factor : 1) : 0)
    )
      return { kind: "jump", target: jump.target, hasty: false };
    if (!route || routeValue(route) === 0) {
      this.scentMapper.stroll.giveUp();
      return { kind: "wait" };
    }
    if (!isSameGoal(route.spot)) this.goalChosenAt = game.world.tick;
    this.goal = route.spot;
    if (distance(route.spot, me.position) < DEAD_SCENT.reached) {
      this.deadScents.push({ at: route.spot, until: game.world.tick + DEAD_SCENT.ticks });
    }
    return follow(outlook, route, false);
  }
}

function follow({ terrain, footing }: Outlook, route: Route<JumpOption | null>, hasty: boolean): Plan {
  if (route.opening) return { kind: "jump", target: route.opening.target, hasty };
  const spots = spotsOf(route);
  return { kind: "walk", path: [...spotsAround(terrain, footing).filter((spot) => spot !== spots[0]), ...spots] };
}
