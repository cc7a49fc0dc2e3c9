import type { Vec } from "../../shared/math/vec.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import { silkNamed } from "../../shared/sim/lookup.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { REFUSAL_COLOUR, REFUSALS } from "./aims.ts";
import { above, drawWords, type Frame } from "./frame.ts";
import { RING } from "./looks/marks.ts";
import { DANGER, GOLD, GOOD, PAPER, teamLook, tintOf } from "./looks/palette.ts";
import { silkColour } from "./looks/silks.ts";

type Cue = { readonly colour: string } & (
  | { readonly text: string; readonly size?: number }
  | { readonly radius: number }
);

const WORD_TICKS = ticks(1.1);
const RING_TICKS = ticks(0.35);
/** Words that start this near each other in place and time are stacked. */
const CROWDED = { distance: 70, ticks: ticks(0.4) };

function cuesFor(game: Game, event: GameEvent): Cue[] {
  switch (event.type) {
    case "jumped":
      return event.cost > 0 ? [{ text: `−${event.cost}`, colour: GOLD }] : [];
    case "refused":
      return [{ text: REFUSALS[event.reason], colour: REFUSAL_COLOUR }];
    case "landed":
      return [{ radius: 60, colour: PAPER }, ...(event.asPlanned ? [] : [{ text: "The web moved!", colour: PAPER }])];
    case "points": {
      if (!game.world.spiders.some(({ id }) => id === event.creature)) return [];
      const amount = event.change > 0 ? `+${event.change}` : `−${-event.change}`;
      const text = event.cause === "close-call" ? `Close call! ${amount}` : amount;
      return [{ text, colour: event.change > 0 ? GOOD : REFUSAL_COLOUR, size: event.cause === "meal" ? 1.4 : 1 }];
    }
    case "ate":
    case "left":
    case "cut":
      return [{ radius: 55, colour: PAPER }];
    case "died":
      return [
        { radius: 130, colour: DANGER },
        { text: "Ouch!", colour: REFUSAL_COLOUR, size: 1.5 },
      ];
    case "returned":
      return [{ radius: 120, colour: PAPER }];
    case "powered": {
      const silk = silkNamed(game, event.silk);
      return [{ text: `${silk.name}!`, colour: silkColour(silk) }];
    }
    case "banked": {
      const { colour } = teamLook(event.team);
      return [
        { radius: 150, colour },
        { text: `${event.by ? "Banked" : "Trap"} +${event.points}`, colour: GOLD, size: 1.4 },
      ];
    }
    case "mended":
    case "introduced":
      return [{ radius: 70, colour: PAPER }];
    case "stuck":
      return [
        { text: "Stuck!", colour: PAPER },
        { radius: 70, colour: teamLook(event.team).colour },
      ];
    case "shoved":
      return [{ radius: event.radius, colour: GOLD }];
  }
}

/** Shows events as rising words and spreading rings. They age by ticks, so they wait during a pause. */
export class Feedback {
  private game: Game | null = null;
  private shown: { cue: Cue; at: Vec; tick: number; line: number }[] = [];

  notice(game: Game, events: readonly GameEvent[]): void {
    const { tick } = game.world;
    this.shown = game === this.game ? this.shown.filter((item) => tick - item.tick < WORD_TICKS) : [];
    this.game = game;
    for (const event of events) {
      for (const cue of cuesFor(game, event)) {
        const neighbours = this.shown.filter(
          (other) =>
            "text" in other.cue &&
            tick - other.tick < CROWDED.ticks &&
            Math.hypot(other.at.x - event.at.x, other.at.y - event.at.y) < CROWDED.distance,
        );
        // Mashing the button would otherwise pile up one refusal.
        if ("text" in cue && neighbours.some((other) => "text" in other.cue && other.cue.text === cue.text)) continue;
        this.shown.push({ cue, at: event.at, tick, line: neighbours.length });
      }
    }
  }

  draw(frame: Frame): void {
    const { game, blend, layers, lettering, textScale } = frame;
    if (game !== this.game) return;
    for (const { cue, at, tick, line } of this.shown) {
      const age = (game.world.tick - tick + blend) / ("text" in cue ? WORD_TICKS : RING_TICKS);
      if (age >= 1) continue;
      const eased = 1 - (1 - age) ** 3;
      if ("text" in cue) {
        const where = above(at, (45 + 40 * eased + 36 * line) * textScale);
        drawWords(frame, lettering.words(cue.text, cue.colour), where, cue.size, Math.min(1, 4 * (1 - age)));
      } else
        layers.aims.draw(RING, at, {
          scale: (cue.radius * eased) / RING.radius,
          tint: tintOf(cue.colour),
          alpha: 1 - age,
        });
    }
  }
}
