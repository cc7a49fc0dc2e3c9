import { isOnEdge, type ShowState } from "../../../shared/modes/showtime/state.ts";
import { type Message, msg } from "../../../shared/words/message.ts";

/** The one thing that the company should be doing now. */
export function ordersFor(show: ShowState): Message {
  if (show.boss) return isOnEdge(show) ? msg("showtime.tv.order.block") : msg("showtime.tv.order.shoot");
  // The cold open has no applause to earn, and no flowers.
  if (show.isDebut) return show.star.lives > 1 ? msg("showtime.tv.goal") : msg("showtime.tv.order.stop");
  return show.star.lives > 1 ? msg("showtime.tv.order.dance") : msg("showtime.tv.order.mend");
}
