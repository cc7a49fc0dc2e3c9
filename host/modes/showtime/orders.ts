import { isOnEdge, type ShowState } from "../../../shared/modes/showtime/state.ts";
import { type Message, msg } from "../../../shared/words/message.ts";

/** The one thing that the company should be doing now. */
export function ordersFor(show: ShowState): Message {
  if (!isOnEdge(show)) return msg("showtime.tv.order.shoot");
  if (show.boss) return msg("showtime.tv.order.block");
  // The cold open has no applause to earn.
  if (show.star.lives > 1) return show.isDebut ? msg("showtime.tv.goal") : msg("showtime.tv.order.spare");
  return show.isDebut ? msg("showtime.tv.order.stop") : msg("showtime.tv.order.mend");
}
