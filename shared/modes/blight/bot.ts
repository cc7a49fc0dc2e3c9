import type { Errand } from "../../bots/errand-bot.ts";
import { ErrandBot } from "../../bots/errand-bot.ts";
import type { Terrain } from "../../bots/terrain.ts";
import { spotNear } from "../../bots/terrain.ts";
import { meanOf } from "../../math/polygon.ts";
import { createRandom, nextRandom } from "../../math/random.ts";
import type { Cloud } from "../../math/smell-map.ts";
import { cloudAt } from "../../math/smell-map.ts";
import type { Vec } from "../../math/vec.ts";
import { distance, pointOf, towards } from "../../math/vec.ts";
import { isAlive } from "../../sim/creatures/body.ts";
import { planJump } from "../../sim/creatures/plan-jump.ts";
import { lookUp } from "../../sim/lookup.ts";
import { ticks } from "../../sim/tuning.ts";
import { knotOf } from "../../sim/web/graph.ts";
import type { Spider, Strand } from "../../sim/world.ts";
import { fightsIn } from "./bot-fights.ts";
import { appraise } from "./bot-needs.ts";
import type { Site } from "./bot-sites.ts";
import { livingMould } from "./mould.ts";
import { forecast, unfinishedIn } from "./patterns.ts";
import type { BlightGame, BlightWorld } from "./state.ts";
import { builderOf, sidesOf } from "./state.ts";
import { stompAction, underfoot } from "./stomping.ts";
import { targetsOf } from "./towers.ts";
import { blightTuning } from "./tuning.ts";

const WORTH = { finishing: 40, mending: 14, mould: 5, perSilk: 0.4, amber: 1.6, loitering: 0.05, misjudgement: 12 };
const WORN = 0.4;
const AIM_SECONDS = 0.3;
const TAP_SECONDS = 0.37;
/** It looks round again after stomping in one place for this long. */
const STAND_SECONDS = 0.6;
const GIVE_UP_SECONDS = 1.2;
/** A site that would not take its jump is left alone for this long. */
const RETRY_AFTER_TICKS = ticks(25);
/** An errand is probably a teammate's if they are nearer to it, and within this distance. */
const ELBOW_ROOM = 170;

/** Builds where the defence is thinnest, finishes and mends what is there, and stomps what it can. */
export class BlightBot extends ErrandBot<BlightGame> {
  private failures: { readonly at: Vec; readonly until: number }[] = [];
  /** Each bot has its own number from 0 to 1, so that no two judge alike. */
  private readonly bias = nextRandom(this.random);

  private tapsAt = 0;

  /** It stomps whatever is underfoot, without breaking its stride. */
  protected override react(game: BlightGame, me: Spider): boolean {
    const { world } = game;
    if (world.tick >= this.tapsAt && stompAction(game, me) && underfoot(world, me.position)) {
      this.hands.tap();
      this.tapsAt = world.tick + ticks(TAP_SECONDS * this.skill.reactionFactor);
    }
    return false;
  }

  protected override dangers({ world: { mode } }: BlightGame): Cloud[] {
    return [
      ...livingMould(mode).map((cell) => cloudAt(cell, blightTuning.mould.cellSize)),
      ...mode.shells.map(({ to }) => cloudAt(to, blightTuning.shell.blastRadius * 2.6)),
    ];
  }

  protected errands(game: BlightGame, me: Spider, terrain: Terrain): Errand[] {
    const { world } = game;
    this.failures = this.failures.filter(({ until }) => world.tick < until);
    const others = world.spiders.filter((other) => other !== me && isAlive(other));
    const errands = [...this.building(game, me), ...this.upkeep(game, terrain), ...this.gathering(game, me, terrain)];
    const shared = errands.map((errand) => {
      const myGap = distance(me.position, errand.spot);
      const isTaken = others.some(
        ({ position }) => distance(position, errand.spot) < Math.min(myGap + this.bias * 20, ELBOW_ROOM),
      );
      return isTaken
        ? { spot: errand.spot, worth: errand.worth * 0.15, onward: errand.onward, perform: errand.perform }
        : errand;
    });
    // Company is welcome in a fight.
    return [...shared, ...this.fighting(game, terrain)];
  }

  private fighting({ world }: BlightGame, terrain: Terrain): Errand[] {
    const perform = (me: Spider, seconds: number) => standFast(world, me, seconds);
    return fightsIn(world).flatMap((fight) => {
      const spot = spotNear(terrain, fight);
      return spot ? { spot, worth: fight.worth, perform } : [];
    });
  }

  private building(game: BlightGame, me: Spider): Errand[] {
    const { hasAmber } = builderOf(game.world, me);
    return appraise(game.world).sites.flatMap(({ site, spot, worth, skyWorth }) => {
      if (this.failures.some(({ at }) => distance(at, site) < 1)) return [];
      const judged = (hasAmber ? skyWorth : worth) + this.misjudgement(site);
      // With nothing to spend it waits where it means to build.
      if (me.points === 0) return { spot, worth: judged * WORTH.loitering };
      // Silk in hand defends nothing.
      return {
        spot,
        worth: judged * (1 + WORTH.perSilk * me.points),
        perform: (now: Spider, seconds: number) => this.spin(game, now, site, seconds),
      };
    });
  }

  /** The error is steady for each place, so that a poor player is wrong about it but does not dither. */
  private misjudgement({ x, y }: Vec): number {
    const luck = nextRandom(createRandom(Math.floor(x / 150) * 977 + Math.floor(y / 150) * 31 + this.bias * 1e6));
    return WORTH.misjudgement * this.skill.misjudgement * luck * luck * luck;
  }

  private spin(game: BlightGame, me: Spider, site: Site, seconds: number): "busy" | "done" {
    const { hands } = this;
    // Pests have taken over the button, or it has strayed and has nothing left to jump across.
    if (stompAction(game, me) || distance(me.position, site.to) < 1) {
      hands.steer();
      return seconds < STAND_SECONDS ? "busy" : "done";
    }
    const aim = towards(me.position, site.to);
    hands.press();
    hands.steer(aim);
    if (seconds < AIM_SECONDS * this.skill.reactionFactor) return "busy";
    const verdict = planJump(game, me, aim);
    const promised = verdict.allowed && forecast(game, me, verdict.jumpPath);
    if (promised && promised.made.length > 0 && !promised.lost) {
      hands.release();
      return "done";
    }
    if (seconds < GIVE_UP_SECONDS && !verdict.allowed && verdict.reason === "resting") return "busy";
    // Centring the stick calls the jump off.
    hands.steer();
    this.failures.push({ at: site, until: game.world.tick + RETRY_AFTER_TICKS });
    return "done";
  }

  /** A side has to be walked from end to end to be claimed, and any of it to be mended. */
  private upkeep({ world }: BlightGame, { web, atKnot }: Terrain): Errand[] {
    const walk = ({ a, b }: Strand, worth: number): Errand[] =>
      (
        [
          [a, b],
          [b, a],
        ] as const
      ).map(([start, end]) => ({ spot: lookUp(atKnot, start, "knot"), worth, onward: [pointOf(knotOf(web, end))] }));
    const finishing = unfinishedIn(world).flatMap(({ unclaimed, corners }) => {
      const isHopeless = targetsOf(world.mode).mould.best(meanOf(corners), 70);
      return isHopeless ? [] : unclaimed.flatMap(({ strand }) => walk(strand, WORTH.finishing));
    });
    const sides = sidesOf(world.mode.structures);
    const mending = [...web.strands.values()].flatMap((strand) =>
      strand.wear > WORN && sides.has(strand.id) ? walk(strand, WORTH.mending * strand.wear) : [],
    );
    return [...finishing, ...mending];
  }

  private gathering({ world }: BlightGame, me: Spider, terrain: Terrain): Errand[] {
    const perform = (now: Spider, seconds: number) => standFast(world, now, seconds);
    const harvest = appraise(world).mouldsEdge.map((spot) => ({ spot, worth: WORTH.mould / (1 + me.points), perform }));
    const worth = builderOf(world, me).hasAmber ? 0 : WORTH.amber * appraise(world).skyNeed;
    const mine = (now: Spider): "busy" | "done" =>
      builderOf(world, now).miningTicks > 0 && builderOf(world, now).poisonTicks === 0 ? "busy" : "done";
    const ambers = world.mode.ambers.flatMap((lump) => {
      const spot = world.tick >= lump.readyAt && spotNear(terrain, lump);
      return spot ? { spot, worth, perform: mine } : [];
    });
    return [...harvest, ...ambers];
  }
}

const standFast = (world: BlightWorld, me: Spider, seconds: number): "busy" | "done" =>
  seconds < STAND_SECONDS && underfoot(world, me.position) ? "busy" : "done";
