import type { Buzz } from "../../shared/protocol/messages.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Hosting } from "../modes/hosting.ts";
import type { Seat } from "./seats.ts";

const BUZZES: Partial<Record<GameEvent["type"], Buzz["kind"]>> = {
  landed: "tick",
  refused: "no",
  powered: "good",
  banked: "good",
  died: "bad",
};

/** Has each seat's phone buzz for what its hand should feel. */
export function buzzFor(seats: readonly Seat[], events: readonly GameEvent[], { happenings }: Hosting): void {
  for (const event of events) {
    const player = event.type === "banked" ? event.by : "player" in event ? event.player : null;
    const kind = event.type === "happened" ? happenings?.[event.what]?.buzz : BUZZES[event.type];
    if (!kind) continue;
    const isForAll = event.type === "happened" && player === null;
    for (const seat of seats) if (isForAll || seat.id === player) seat.buzz = { count: seat.buzz.count + 1, kind };
  }
}
