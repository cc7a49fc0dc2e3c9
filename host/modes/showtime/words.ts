import { endingOf, GOOD_FLOW, shareOfShow } from "../../../shared/content/modes/showtime/ratings.ts";
import type { Mood, Show } from "../../../shared/content/modes/showtime/state.ts";

export const MOOD_WORDS: Record<Mood, string> = { bored: "Bored", flow: "In the flow", overwhelmed: "Swamped!" };

/** What the producer says after a show: a scolding and the rules after the first, and then advice on what happened. */
export function producersWords(world: Show): string {
  const ending = endingOf(world);
  const { star } = world.mode;
  if (world.setup.isDebut) {
    const scolding =
      ending === "flop"
        ? "Cut! You killed my star!"
        : ending === "bored"
          ? "Cut! My star walked out!"
          : "Cut! This is going nowhere!";
    return `${scolding} Keep it busy, never swamped. Flow fills the boss meter. Then lose, narrowly!`;
  }
  if (ending === "bored") return "An empty stage! Send a wave whenever the needle drops.";
  if (ending === "flop")
    return world.mode.boss
      ? "The boss must lose! On its last life, hold your fire."
      : "Too much at once! Take turns, and watch the needle.";
  if (ending === "time") return "We never got to the boss. Shift your waves towards the star.";
  if (shareOfShow(world, "flow") < GOOD_FLOW)
    return shareOfShow(world, "bored") > shareOfShow(world, "overwhelmed")
      ? "It dragged. Have the next wave ready."
      : "A bit frantic. Let the stage clear a little.";
  return star.lives > 1
    ? `${star.lives} lives to spare? Make the boss scarier!`
    : "Down to the last life! Darlings, that was theatre!";
}
