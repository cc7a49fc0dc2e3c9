import { type Errand, ErrandBot } from "../../bots/errand-bot.ts";
import { heading } from "../../math/angle.ts";
import { between, type Range } from "../../math/random.ts";
import { highest, lowest } from "../../math/scalar.ts";
import { type Cloud, cloudAt } from "../../math/smell-map.ts";
import { add, distance, towards, type Vec } from "../../math/vec.ts";
import { planJump } from "../../sim/creatures/plan-jump.ts";
import { ticks } from "../../sim/tuning.ts";
import { strandsWithin } from "../../sim/web/nearby.ts";
import type { Spider } from "../../sim/world.ts";
import { meritOf } from "../minigame.ts";
import { isCaught, isWasp, openScissorsIn, type SnipGame } from "./state.ts";
import { footholdOf, hasScissors, rivalsOf, victimOf } from "./wasps.ts";

/** About what a person takes to see the scissors, press, aim and let go. */
const JUMP_SECONDS: Range = [0.4, 0.95];
const SNIP_SECONDS: Range = [0.1, 0.4];
const WAYS = Array.from({ length: 12 }, (_, index) => heading(30 * index));
/** A wasp would fly this much farther for a rival who has one point more. */
const GRUDGE_PER_POINT = 25;
/** It leaves a rival to a wasp that is nearer, unless the next is this much farther. */
const CROWDING = 200;
const HOVER = 70;
const WARINESS = 320;

export class SnipBot extends ErrandBot<SnipGame> {
  private actsAt: number | null = null;

  protected errands(): Errand[] {
    return [];
  }

  protected override dangers({ world }: SnipGame): Cloud[] {
    return [
      ...world.spiders.filter(isWasp).map(({ position }) => cloudAt(position, WARINESS, 0.45)),
      ...openScissorsIn(world).map(({ at }) => cloudAt(at, WARINESS)),
    ];
  }

  protected override react(game: SnipGame, me: Spider): boolean {
    if (isWasp(me)) {
      this.hunt(game, me);
      return true;
    }
    const isInDanger = isCaught(game.world, me);
    if (this.hasReacted(game, isInDanger, JUMP_SECONDS)) this.escape(game, me);
    return isInDanger;
  }

  private hasReacted({ world: { tick } }: SnipGame, isCalledFor: boolean, seconds: Range): boolean {
    if (isCalledFor) this.actsAt ??= tick + ticks(between(this.random, seconds) * this.skill.reactionFactor);
    else this.actsAt = null;
    return this.actsAt !== null && tick >= this.actsAt;
  }

  private escape(game: SnipGame, me: Spider): void {
    const { web, spiders } = game.world;
    const safetyOf = (landing: Vec): number =>
      (strandsWithin(web, landing, 1).some(({ fuse }) => !fuse) ? WARINESS : 0) +
      Math.min(WARINESS, ...spiders.filter(isWasp).map(({ position }) => distance(position, landing))) +
      between(this.random, [0, WARINESS]) * this.skill.misjudgement;
    const jumps = WAYS.flatMap((way) => {
      const verdict = planJump(game, me, way);
      return verdict.allowed ? { way, safety: safetyOf(verdict.jumpPath.to) } : [];
    });
    const best = highest(jumps, ({ safety }) => safety);
    if (best) this.jumpAt(game, me, add(me.position, best.way));
  }

  private hunt(game: SnipGame, me: Spider): void {
    const { world } = game;
    const wasps = world.spiders.filter(isWasp);
    const prey = lowest(rivalsOf(world, me), ({ position, team }) => {
      const gap = distance(me.position, position);
      const nearer = wasps.filter((wasp) => distance(wasp.position, position) < gap);
      return gap + CROWDING * nearer.length - GRUDGE_PER_POINT * meritOf(world, team);
    });
    const goal = prey && footholdOf(prey);
    this.hands.steer(goal && distance(me.position, goal) > HOVER ? towards(me.position, goal) : undefined);
    if (this.hasReacted(game, hasScissors(world, me) && victimOf(world, me) !== undefined, SNIP_SECONDS))
      this.hands.tap();
  }
}
