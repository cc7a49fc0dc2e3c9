import { type Errand, ErrandBot } from "../../bots/errand-bot.ts";
import { spotNear, type Terrain } from "../../bots/terrain.ts";
import { chance } from "../../math/random.ts";
import { highest, lastOf, lerp } from "../../math/scalar.ts";
import { distance, type Vec } from "../../math/vec.ts";
import type { Spider } from "../../sim/world.ts";
import { gapToNearest } from "../spacing.ts";
import { paintableIn } from "./paint.ts";
import type { TurfGame } from "./state.ts";

/** In strands of a usual length. */
const POT_WORTH = 3;
const USUAL_LENGTH = 200;
/** Stealing sets a rival back as well, and a strand that a rival is nearer to would soon be lost again. */
const FACTOR = { bare: 1, stolen: 1.3, fromBestRival: 2, contested: 0.7 };
/** Lining up a jump takes about this long. */
const AIM_SECONDS = 0.5;
const JUMP = { range: 450, leastGain: 110 };

/** Walks whatever is not yet its colour, and races for a pot if no rival is much nearer. */
export class TurfBot extends ErrandBot<TurfGame> {
  protected errands(game: TurfGame, me: Spider, terrain: Terrain): Errand[] {
    const rivals = game.world.spiders.filter(({ team }) => team !== me.team);
    const bestRival = highest(rivals, ({ tally }) => tally.merit)?.team;
    const strands = paintableIn(game.world.web).flatMap(({ strand, middle }) => {
      const row = terrain.alongStrand.get(strand.id) ?? [];
      if (strand.claim?.team === me.team || row.length < 3 || distance(middle, me.position) > this.skill.sight)
        return [];
      const isRivalNearer = gapToNearest(game.world.spiders, middle) < distance(me.position, middle);
      const swing = !strand.claim
        ? FACTOR.bare
        : strand.claim.team === bestRival
          ? FACTOR.fromBestRival
          : FACTOR.stolen;
      // To poor judgement one strand is as good as another.
      const judged = lerp(swing * Math.sqrt(strand.length / USUAL_LENGTH), 1, this.skill.misjudgement);
      const worth = isRivalNearer ? judged * FACTOR.contested : judged;
      return [row, [...row].reverse()].flatMap((way): Errand[] => {
        const [spot, end] = [way[1], lastOf(way)];
        return spot && end ? [{ spot, worth, onward: [end] }] : [];
      });
    });
    const pots = this.potsFor(game, me).flatMap((pot) => spotNear(terrain, pot) ?? []);
    return [...strands, ...pots.map((spot) => ({ spot, worth: POT_WORTH }))];
  }

  protected override react(game: TurfGame, me: Spider): boolean {
    const { decideSeconds, reactionFactor } = this.skill;
    const near = this.potsFor(game, me).filter((pot) => distance(pot, me.position) < JUMP.range);
    if (near.length === 0 || !chance(this.random, decideSeconds / (AIM_SECONDS * reactionFactor))) return false;
    return near.some((pot) =>
      this.jumpAt(game, me, pot, (landing) => distance(landing, pot) < distance(me.position, pot) - JUMP.leastGain),
    );
  }

  private potsFor({ world }: TurfGame, { position }: Spider): Vec[] {
    return world.mode.pots.filter(
      (pot) => distance(pot, position) <= Math.min(this.skill.sight, 1.6 * gapToNearest(world.spiders, pot)),
    );
  }
}
