import type { Vec } from "../../shared/math/vec.ts";
import type { GameEvent, Happening, JumpRefusal } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import { findSpider, silkNamed } from "../../shared/sim/lookup.ts";
import { DANGER, GOLD, GOOD, PAPER, teamLook } from "./paper/palette.ts";

export type Cue =
  | { readonly kind: "word"; readonly colour: string; readonly text: string; readonly size: number }
  | { readonly kind: "ring"; readonly colour: string; readonly radius: number; readonly inwards: boolean }
  /** Slow rings that cross the field, and a disc of light. */
  | { readonly kind: "wave" | "flash"; readonly colour: string; readonly radius: number }
  | { readonly kind: "burst"; readonly colour: string; readonly count: number }
  | { readonly kind: "stream"; readonly colour: string; readonly count: number; readonly from: Vec }
  | { readonly kind: "shake" };

export const BAD_NEWS = "#ff9d94";

export const REFUSALS: Record<JumpRefusal, string> = {
  banned: "Can't jump",
  resting: "Wait…",
  "no-room": "No room",
  "too-near": "Too close",
  "too-far": "Too far",
  "too-costly": "Too few points",
  occupied: "Blocked",
  "no-target": "Nothing to cut",
};

const POINTS_WORDS = { meal: "", effect: "", "close-call": "Close call! ", toll: "Toll " };

export const word = (text: string, colour: string, size = 1): Cue => ({ kind: "word", text, colour, size });
export const ring = (radius: number, colour = PAPER, inwards = false): Cue => ({
  kind: "ring",
  radius,
  colour,
  inwards,
});
export const burst = (count: number, colour = PAPER): Cue => ({ kind: "burst", count, colour });

/** The picture for each event, and a word where it could puzzle. */
export function cuesFor(game: Game, event: Exclude<GameEvent, Happening>): Cue[] {
  const { world } = game;
  const isSpider = (creature: number): boolean => world.spiders.some(({ id }) => id === creature);
  switch (event.type) {
    case "jumped":
      return event.cost > 0 ? [word(`−${event.cost}`, GOLD)] : [];
    case "refused":
      return [word(REFUSALS[event.reason], BAD_NEWS)];
    case "landed":
      return [ring(60), ...(event.asPlanned ? [] : [word("The web moved!", PAPER)])];
    case "points": {
      const amount = event.change > 0 ? `+${event.change}` : `−${-event.change}`;
      return isSpider(event.creature)
        ? [
            word(
              POINTS_WORDS[event.cause] + amount,
              event.change > 0 ? GOOD : BAD_NEWS,
              event.cause === "meal" ? 1.4 : 1,
            ),
          ]
        : [];
    }
    case "ate":
      return [burst(isSpider(event.eater) ? 7 : 4, GOOD), ...(event.reversed ? [word("Reversal!", GOLD, 1.4)] : [])];
    case "left":
    case "mended":
      return [ring(55)];
    case "cut":
      return [burst(4)];
    case "introduced":
      return [ring(200, GOLD, true)];
    case "died": {
      const team = findSpider(world, event.player)?.team;
      // In a big party somebody is always being eaten, and the screen would never be still.
      const shake: Cue[] = world.spiders.length <= 6 ? [{ kind: "shake" }] : [];
      return [ring(130, DANGER), burst(10, team && teamLook(team).colour), word("Ouch!", BAD_NEWS, 1.4), ...shake];
    }
    case "returned":
      return [ring(150, PAPER, true)];
    case "powered": {
      const silk = silkNamed(game, event.silk);
      return [word(`${silk.name}!`, silk.harms ? BAD_NEWS : PAPER)];
    }
    case "banked": {
      const from = (event.by !== null && findSpider(world, event.by)?.position) || event.at;
      return [
        ring(150, teamLook(event.team).colour),
        { kind: "stream", colour: GOLD, count: event.points, from },
        word(`${event.by === null ? "Trap" : "Banked"} +${event.points}`, GOLD, 1.25),
      ];
    }
    case "stuck":
      return [word("Stuck!", PAPER), ring(70, teamLook(event.team).colour)];
    case "shoved":
      return [ring(event.radius, GOLD, event.inwards)];
  }
}
