import { FeastBot } from "../../shared/bots/feast/feast-bot.ts";
import { CHEAP_STRATEGIES } from "../../shared/bots/feast/personas.ts";
import type { Pilot } from "../../shared/bots/pilot.ts";
import { SKILLS } from "../../shared/bots/skills.ts";
import { drawCast } from "../../shared/content/casts.ts";
import { blight } from "../../shared/content/modes/blight/blight.ts";
import type { BlightState } from "../../shared/content/modes/blight/state.ts";
import { feast } from "../../shared/content/modes/feast/feast.ts";
import { feastTuning } from "../../shared/content/modes/feast/tuning.ts";
import type { Random } from "../../shared/math/random.ts";
import { createRandom } from "../../shared/math/random.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { lookUp } from "../../shared/sim/lookup.ts";
import type { Setup, World } from "../../shared/sim/world.ts";

type MakeStrategy = (player: PlayerId, random: Random) => Pilot;

/** How a mode is playtested. */
interface Trial<State = unknown> {
  setup?(seed: number, cast: readonly string[] | undefined): Partial<Setup>;
  /** Ways of playing that would be no fun if they won. They are played at normal skill. */
  readonly strategies?: ReadonlyMap<string, MakeStrategy>;
  /** Whatever else is worth knowing about a finished match. */
  figures?(world: World<State>): Record<string, number>;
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
  figures: ({ mode }) => ({
    nest: Math.max(0, mode.nestHealth),
    sourcesLeft: mode.sources.filter(({ health }) => health > 0).length,
    ...Object.fromEntries(
      ["spitter", "rapid", "sky", "wall"].map((kind) => [
        kind,
        mode.structures.filter((other) => other.kind === kind).length,
      ]),
    ),
  }),
};

const TRIALS = new Map<string, Trial>([
  [feast.id, feastTrial],
  [blight.id, blightTrial],
]);

export const trialOf = (mode: string): Trial => lookUp(TRIALS, mode, "mode");
