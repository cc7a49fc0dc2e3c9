import { TICK_SECONDS } from "../../sim/tuning.ts";
import { msg } from "../../words/message.ts";
import { type Award, type Finish, giveAwards, type Result, standingsOfAllies } from "../results.ts";
import { type BlightOptions, LEVELS, type LevelsWon } from "./levels.ts";
import { shownNestHealth } from "./nest.ts";
import { type BlightHappening, type BlightState, isCleared, livingSources } from "./state.ts";

const AWARDS: readonly Award<BlightHappening["what"]>[] = [
  { deed: "built", top: msg("blight.award.built.top"), keen: msg("blight.award.built.keen") },
  { deed: "splat", top: msg("blight.award.splat.top"), keen: msg("blight.award.splat.keen") },
  { deed: "repaired", top: msg("blight.award.repaired.top"), keen: msg("blight.award.repaired.keen") },
  { deed: "mined", top: msg("blight.award.mined.top"), keen: msg("blight.award.mined.keen") },
  { deed: "sourceDied", top: msg("blight.award.sources.top"), keen: msg("blight.award.sources.keen") },
  { deed: "intercepted", top: msg("blight.award.intercepted.top"), keen: msg("blight.award.intercepted.keen") },
  { deed: "stomped", top: msg("blight.award.stomped.top"), keen: msg("blight.award.stomped.keen") },
  { deed: "stompedTogether", top: msg("blight.award.together.top"), keen: msg("blight.award.together.keen") },
  { deed: "deaths", top: msg("blight.award.deaths.top"), keen: msg("blight.award.deaths.keen") },
];

export function resultOf({
  world,
  deedsOf,
}: Finish<BlightState, BlightHappening["what"], LevelsWon>): Result<BlightOptions> {
  const { mode, spiders, tick } = world;
  const { name, number: level } = mode.level;
  const standings = standingsOfAllies(world, giveAwards(spiders, deedsOf, AWARDS));
  if (!isCleared(mode)) {
    return {
      ending: "nest",
      headline: msg("blight.headline.lost"),
      reason: msg("blight.reason.lost", { name, left: livingSources(mode).length, sources: mode.sources.length }),
      again: msg("blight.again.lost"),
      next: level === null ? {} : { level },
      standings,
    };
  }
  const isLast = level === LEVELS.length;
  const hasNext = level !== null && !isLast;
  return {
    ending: "cleared",
    headline: isLast ? msg("blight.headline.won-last") : msg("blight.headline.won", { name }),
    reason: msg("blight.reason.won", { seconds: Math.floor(tick * TICK_SECONDS), health: shownNestHealth(mode) }),
    again: hasNext ? msg("blight.again.won") : msg("blight.again.won-last"),
    next: level === null ? {} : { level: hasNext ? level + 1 : level },
    standings,
  };
}
