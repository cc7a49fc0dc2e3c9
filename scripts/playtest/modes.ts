import { ShopBot } from "../../shared/bots/closing-time/shop-bot.ts";
import { FeastBot } from "../../shared/bots/feast/feast-bot.ts";
import { CHEAP_STRATEGIES } from "../../shared/bots/feast/personas.ts";
import type { Pilot } from "../../shared/bots/pilot.ts";
import { DirectorBot } from "../../shared/bots/showtime/director-bot.ts";
import { SKILLS } from "../../shared/bots/skills.ts";
import { drawCast } from "../../shared/content/casts.ts";
import { blight } from "../../shared/content/modes/blight/blight.ts";
import type { BlightState } from "../../shared/content/modes/blight/state.ts";
import { livingSources } from "../../shared/content/modes/blight/state.ts";
import { closingTime } from "../../shared/content/modes/closing-time/closing-time.ts";
import { stageOf } from "../../shared/content/modes/closing-time/stages.ts";
import type { ShopState } from "../../shared/content/modes/closing-time/state.ts";
import { isStanding } from "../../shared/content/modes/closing-time/state.ts";
import { feast } from "../../shared/content/modes/feast/feast.ts";
import { feastTuning } from "../../shared/content/modes/feast/tuning.ts";
import { ratingOf, shareOfShow } from "../../shared/content/modes/showtime/ratings.ts";
import { showtime } from "../../shared/content/modes/showtime/showtime.ts";
import type { ShowState } from "../../shared/content/modes/showtime/state.ts";
import { showTuning } from "../../shared/content/modes/showtime/tuning.ts";
import type { Random } from "../../shared/math/random.ts";
import { createRandom } from "../../shared/math/random.ts";
import { heightOf, widthOf } from "../../shared/math/rect.ts";
import { sumOf } from "../../shared/math/scalar.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { lookUp } from "../../shared/sim/lookup.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import type { Setup, World } from "../../shared/sim/world.ts";

type MakeStrategy = (player: PlayerId, random: Random) => Pilot;

/** How a mode is playtested. */
interface Trial<State = unknown> {
  setup?(seed: number, cast: readonly string[] | undefined): Partial<Setup>;
  /** Ways of playing that would be no fun if they won. They are played at normal skill. */
  readonly strategies?: ReadonlyMap<string, MakeStrategy>;
  /** Follows one match, for whatever else is worth knowing about it. */
  watch?(): { tick?(world: World<State>): void; figures(world: World<State>): Record<string, number> };
}

const feastTrial: Trial = {
  setup: (seed, cast) => ({ cast: cast ?? drawCast(createRandom(~seed)), ...feastTuning.lengths.normal }),
  strategies: new Map(
    CHEAP_STRATEGIES.map((strategy) => [
      strategy.id,
      (player, random) => new FeastBot(player, strategy, SKILLS.normal, random),
    ]),
  ),
};

const blightTrial: Trial<BlightState> = {
  watch: () => ({
    figures: ({ mode }) => ({
      nest: Math.max(0, mode.nestHealth),
      sourcesLeft: livingSources(mode).length,
      ...Object.fromEntries(
        ["spitter", "rapid", "sky", "wall"].map((kind) => [
          kind,
          mode.structures.filter((other) => other.kind === kind).length,
        ]),
      ),
    }),
  }),
};

const showtimeTrial: Trial<ShowState> = {
  strategies: new Map([["flood", (player, random) => new DirectorBot(player, SKILLS.hard, random, true)]]),
  watch() {
    const flown = { x: 0, y: 0 };
    return {
      tick({ mode: { star } }) {
        flown.x += (star.position.x - showTuning.stage.left) / widthOf(showTuning.stage);
        flown.y += (star.position.y - showTuning.stage.top) / heightOf(showTuning.stage);
      },
      figures: (world) => ({
        rating: ratingOf(world),
        flow: shareOfShow(world, "flow"),
        starAcross: flown.x / world.tick,
        starDown: flown.y / world.tick,
        hitsPerMinute: (world.mode.star.hits * ticks(60)) / world.tick,
        livesLeft: world.mode.star.lives,
        meter: world.mode.meter,
      }),
    };
  },
};

const closingTimeTrial: Trial<ShopState> = {
  strategies: new Map(
    (["camper", "wrecker"] as const).map((habit) => [
      habit,
      (player, random) => new ShopBot(player, SKILLS.normal, random, habit),
    ]),
  ),
  watch: () => ({
    figures: (world) => ({
      stage: stageOf(world) + 1,
      shelvesLeft: world.mode.shelves.filter(isStanding).length / world.mode.shelves.length,
      dashesPerMinute:
        (sumOf(world.spiders, ({ tally }) => tally.jumps) * ticks(60)) / world.tick / world.spiders.length,
    }),
  }),
};

const TRIALS = new Map<string, Trial>([
  [feast.id, feastTrial],
  [blight.id, blightTrial],
  [showtime.id, showtimeTrial],
  [closingTime.id, closingTimeTrial],
]);

export const trialOf = (mode: string): Trial => lookUp(TRIALS, mode, "mode");
