import { endingOf, GOOD_FLOW, shareOfShow } from "../../../shared/modes/showtime/results.ts";
import type { Show } from "../../../shared/modes/showtime/state.ts";
import { type Message, msg } from "../../../shared/words/message.ts";

/** After the first show the producer scolds and gives the rules. After any other, the advice fits what happened. */
export function producersWords(world: Show): Message {
  const ending = endingOf(world) ?? "time";
  const { star, boss, isDebut } = world.mode;
  if (isDebut) return msg("showtime.tv.producer.debut", { ending });
  if (ending === "bored") return msg("showtime.tv.producer.bored");
  if (ending === "flop") return boss ? msg("showtime.tv.producer.boss-won") : msg("showtime.tv.producer.flop");
  if (ending === "time") return msg("showtime.tv.producer.time");
  if (shareOfShow(world, "flow") < GOOD_FLOW)
    return shareOfShow(world, "bored") > shareOfShow(world, "overwhelmed")
      ? msg("showtime.tv.producer.dragged")
      : msg("showtime.tv.producer.frantic");
  return star.lives > 1
    ? msg("showtime.tv.producer.too-easy", { lives: star.lives })
    : msg("showtime.tv.producer.perfect");
}
