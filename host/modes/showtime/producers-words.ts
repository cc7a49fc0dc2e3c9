import { endingOf, flowOf, GOOD_FLOW, shareOfShow } from "../../../shared/modes/showtime/results.ts";
import { isOnEdge, type Show } from "../../../shared/modes/showtime/state.ts";
import { type Message, msg } from "../../../shared/words/message.ts";

/** After the first show the producer scolds and gives the rules. After any other, the advice fits what happened. */
export function producersWords(world: Show): Message {
  const ending = endingOf(world) ?? "time";
  const { star, boss, isDebut } = world.mode;
  if (isDebut) return msg("showtime.tv.producer.debut", { ending });
  if (ending === "bored") return msg("showtime.tv.producer.bored");
  if (ending === "flop") return boss ? msg("showtime.tv.producer.boss-won") : msg("showtime.tv.producer.flop");
  if (ending === "time") return boss ? msg("showtime.tv.producer.late-boss") : msg("showtime.tv.producer.time");
  if (!isOnEdge(world.mode)) return msg("showtime.tv.producer.too-easy", { lives: star.lives });
  if (flowOf(world) < GOOD_FLOW)
    return shareOfShow(world, "bored") > shareOfShow(world, "overwhelmed")
      ? msg("showtime.tv.producer.dragged")
      : msg("showtime.tv.producer.frantic");
  return star.lives > 1 ? msg("showtime.tv.producer.close") : msg("showtime.tv.producer.perfect");
}
