import { heading, rotate } from "../math/angle.ts";
import { between, type Random } from "../math/random.ts";
import type { Cloud } from "../math/smell-map.ts";
import type { Vec } from "../math/vec.ts";
import { distance, towards, vec } from "../math/vec.ts";
import type { Command } from "../protocol/command.ts";
import { planJump } from "../sim/creatures/plan-jump.ts";
import { walkingSpeed } from "../sim/creatures/spiders.ts";
import type { Game } from "../sim/game.ts";
import type { PlayerId } from "../sim/ids.ts";
import { findSpider } from "../sim/lookup.ts";
import { TICK_SECONDS, ticks } from "../sim/tuning.ts";
import { footingOf } from "../sim/web/graph.ts";
import type { Place, Spider } from "../sim/world.ts";
import { Attention } from "./attention.ts";
import { Hands } from "./hands.ts";
import type { Pilot, Smells } from "./pilot.ts";
import { bestRoute, spotsOf, startsOnFoot } from "./routes.ts";
import type { Skill } from "./skills.ts";
import { steerAlong } from "./steering.ts";
import type { Spot, Terrain } from "./terrain.ts";
import { blankMap, terrainOf } from "./terrain.ts";

/** Something worth walking to. */
export interface Errand {
  readonly spot: Spot;
  readonly worth: number;
  /** The walk goes on through these before it has arrived. */
  readonly onward?: readonly Vec[];
  /** Called every decision once it has arrived, with the seconds since then, until it says that it is done. */
  perform?(me: Spider, seconds: number): "busy" | "done";
}

const REPLAN_SECONDS = 0.7;
/** This is added to every walk, so that what is nearest does not always win. */
const SETTLING_SECONDS = 2.5;
/** The current errand counts this much more, so that a bot does not dither between two of equal worth. */
const CURRENT_ERRAND_FACTOR = 1.4;
/** A link that stinks at 1 takes this many times as long. */
const STINK_PENALTY = 14;
const SAME_SPOT = 30;
const AIM_ERROR_DEGREES = 5;

/** Walks the web to whichever errand smells best for the time that it takes, and does it. A mode supplies the errands. */
export abstract class ErrandBot<Played extends Game> implements Pilot<Played> {
  smells: Smells | null = null;
  protected readonly hands = new Hands();
  private errand: Errand | null = null;
  private path: readonly Vec[] = [];
  private arrivedAt: number | null = null;
  private readonly attention: Attention;
  private plansAt = 0;

  constructor(
    private readonly player: PlayerId,
    protected readonly skill: Skill,
    protected readonly random: Random,
  ) {
    this.attention = new Attention(skill, random);
  }

  protected abstract errands(game: Played, me: Spider, terrain: Terrain): Errand[];

  protected dangers(_game: Played): Cloud[] {
    return [];
  }

  /** Runs before any errand. Returns true if it has chosen the command itself. */
  protected react(_game: Played, _me: Spider): boolean {
    return false;
  }

  /** For `react`. It aims as well as its skill lets it, and returns whether it jumped. */
  protected jumpAt(game: Played, me: Spider, target: Vec, isWorthIt: (landing: Vec) => boolean = () => true): boolean {
    const aim = towards(me.position, target);
    const verdict = footingOf(me) ? planJump(game, me, aim) : null;
    if (!verdict?.allowed || !isWorthIt(verdict.jumpPath.to)) return false;
    const error = between(this.random, [-AIM_ERROR_DEGREES, AIM_ERROR_DEGREES]) * this.skill.aimErrorFactor;
    this.hands.steer(rotate(aim, heading(error)));
    this.hands.tap();
    return true;
  }

  command(game: Played): Command {
    const { tick } = game.world;
    const me = findSpider(game.world, this.player);
    if (!me || !this.attention.takeTurn(tick)) return this.hands.command;
    const footing = footingOf(me);
    if (this.react(game, me)) this.forget();
    else if (footing) this.decide(game, me, footing);
    else {
      this.hands.steer();
      this.hands.release();
      this.forget();
    }
    return this.hands.command;
  }

  private forget(): void {
    this.errand = null;
    this.arrivedAt = null;
  }

  private decide(game: Played, me: Spider, footing: Place): void {
    const { tick } = game.world;
    if (this.arrivedAt === null && this.attention.daydreams(tick)) {
      this.hands.steer();
      return;
    }
    if (this.arrivedAt === null) {
      this.hands.release();
      const isOnward = this.errand?.onward && distance(me.position, this.errand.spot) < this.lengthOnward();
      if (!this.errand || (tick >= this.plansAt && !isOnward)) this.plan(game, me, footing);
      const way = steerAlong(this.path, me.position);
      this.hands.steer(typeof way === "string" ? undefined : way);
      if (way === "lost") this.forget();
      if (way !== "arrived") return;
      this.arrivedAt = tick;
    }
    if (this.errand?.perform?.(me, (tick - this.arrivedAt) * TICK_SECONDS) !== "busy") this.forget();
  }

  private lengthOnward(): number {
    const { errand } = this;
    return errand ? Math.max(0, ...(errand.onward ?? []).map((point) => distance(point, errand.spot))) : 0;
  }

  private plan(game: Played, me: Spider, footing: Place): void {
    const terrain = terrainOf(game.world.web);
    const [scent, stink] = [blankMap(terrain), blankMap(terrain)];
    for (const cloud of this.dangers(game)) stink.spread(cloud);
    const errandAt = new Map<Spot, Errand>();
    for (const errand of this.errands(game, me, terrain)) {
      const { spot } = errand;
      const isInHand = this.errand && distance(this.errand.spot, spot) < SAME_SPOT;
      const worth = errand.worth * (isInHand ? CURRENT_ERRAND_FACTOR : 1) * Math.max(0, 1 - 2 * stink.at(spot));
      if (worth <= scent.at(spot)) continue;
      scent.set(spot, worth);
      errandAt.set(spot, errand);
    }

    const speed = walkingSpeed(game, me);
    const { strongest } = scent;
    // With no errand at all, anywhere that does not stink will do.
    const ease = (spot: Spot): number => 1e-6 * Math.max(0, 1 - 2 * stink.at(spot));
    const route = bestRoute(
      terrain,
      {
        starts: startsOnFoot(terrain, footing, me.position, speed),
        secondsFor: (_from, { to, length }) => (length / speed) * (1 + STINK_PENALTY * stink.at(to)),
      },
      {
        worthOf: ({ spot, seconds }) => (scent.at(spot) + ease(spot)) / (seconds + SETTLING_SECONDS),
        bestCase: (seconds) => (strongest + 1e-6) / (seconds + SETTLING_SECONDS),
      },
    );
    this.smells = { terrain, scent, stink };
    this.errand = route ? (errandAt.get(route.spot) ?? { spot: route.spot, worth: 0 }) : null;
    const stops = [me.position, ...(route ? spotsOf(route) : []), ...(this.errand?.onward ?? [])];
    this.path = stops.filter((stop, index) => distance(stop, stops[index - 1] ?? vec(Infinity, 0)) > 1);
    this.plansAt = game.world.tick + ticks(REPLAN_SECONDS * this.skill.reactionFactor);
  }
}
