import { tempoOf } from "../../sim/casting.ts";
import { ticks } from "../../sim/tuning.ts";
import { type Message, msg } from "../../words/message.ts";
import { type Award, type Finish, giveAwards, type Result, standingsOfAllies } from "../results.ts";
import type { ShowOptions } from "./options.ts";
import { STARS } from "./personas.ts";
import { isOnEdge, type Mood, type Show, type ShowHappening, type ShowState } from "./state.ts";
import { showTuning } from "./tuning.ts";

export const RATING_TO_WIN = 3;
/** A won show that spends this share of its time in flow is rated one higher. */
export const GOOD_FLOW = 0.7;

const AWARDS: readonly Award<ShowHappening["what"]>[] = [
  { deed: "released", top: msg("showtime.award.released.top"), keen: msg("showtime.award.released.keen") },
  { deed: "grazed", top: msg("showtime.award.grazed.top"), keen: msg("showtime.award.grazed.keen") },
  { deed: "popped", top: msg("showtime.award.popped.top"), keen: msg("showtime.award.popped.keen") },
  { deed: "starHit", top: msg("showtime.award.star-hit.top"), keen: msg("showtime.award.star-hit.keen") },
  { deed: "fed", top: msg("showtime.award.fed.top"), keen: msg("showtime.award.fed.keen") },
  { deed: "blocked", top: msg("showtime.award.blocked.top"), keen: msg("showtime.award.blocked.keen") },
  { deed: "poweredUp", top: msg("showtime.award.collected.top"), keen: msg("showtime.award.collected.keen") },
];

/** "flop" is a dead star, "bored" one that has walked away, and "curtain" a boss that has been beaten. */
export type Ending = "flop" | "bored" | "curtain" | "time";

/** The ticks until the curtain falls. Casting slows the stage, so it makes a show longer. */
export const ticksLeft = (world: Show): number =>
  (world.mode.isDebut ? ticks(showTuning.coldOpen.seconds) : Math.round(showTuning.curtain.seconds / tempoOf(world))) -
  world.tick;

export function endingOf(world: Show): Ending | null {
  const { star, patience, boss } = world.mode;
  if (star.lives <= 0) return "flop";
  if (patience <= 0) return "bored";
  if (boss && boss.health <= 0) return "curtain";
  return ticksLeft(world) <= 0 ? "time" : null;
}

export function shareOfShow({ mode: { moodTicks } }: Show, mood: Mood): number {
  return moodTicks[mood] / Math.max(1, moodTicks.bored + moodTicks.flow + moodTicks.overwhelmed);
}

/** Rounding down means that the figure shown reaches a mark only when the share does. */
const roundDownToPercent = (share: number): number => Math.floor(100 * share + 1e-6) / 100;

export const flowOf = (world: Show): number => roundDownToPercent(shareOfShow(world, "flow"));

/** A rating is from 1 to 5. A star that wins on the edge gives 3, and its last life and good flow one more each. */
export function ratingOf(world: Show): number {
  if (endingOf(world) !== "curtain") return 1;
  if (!isOnEdge(world.mode)) return 2;
  return RATING_TO_WIN + Number(world.mode.star.lives === 1) + Number(flowOf(world) >= GOOD_FLOW);
}

export function resultOf({ world, deedsOf }: Finish<ShowState, ShowHappening["what"]>): Result<ShowOptions> {
  const { isDebut, star } = world.mode;
  const ending = endingOf(world);
  if (!ending) throw new Error("The show is not over");
  const level = 1 + STARS.findIndex(({ id }) => id === star.persona.id);
  return {
    ending,
    headline: isDebut ? msg("showtime.headline.debut") : msg("showtime.headline", { rating: ratingOf(world) }),
    reason: isDebut ? msg("showtime.reason.debut") : reasonFor(world, ending),
    again: isDebut ? msg("showtime.again.debut") : msg("showtime.again"),
    next: { level: isDebut ? level : 1 + (level % STARS.length) },
    standings: standingsOfAllies(world, giveAwards(world.spiders, deedsOf, AWARDS)),
  };
}

function reasonFor(world: Show, ending: Ending): Message {
  const { persona, lives } = world.mode.star;
  const flow = flowOf(world);
  switch (ending) {
    case "flop":
      return msg("showtime.reason.flop", { flow });
    case "bored":
      return msg("showtime.reason.bored", { star: persona.id, flow });
    case "time":
      return msg("showtime.reason.time", { flow, hasBoss: world.mode.boss !== null });
    case "curtain":
      return msg("showtime.reason.curtain", { star: persona.id, lives, flow });
  }
}
