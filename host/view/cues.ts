import { say } from "../../shared/browser/say.ts";
import type { Vec } from "../../shared/math/vec.ts";
import type { EngineEvent, GameEvent, JumpRefusal } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { CreatureId } from "../../shared/sim/ids.ts";
import { findSpider, silkNamed } from "../../shared/sim/lookup.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import type { Frame } from "./frame.ts";
import { materialOf } from "./looks/silks.ts";
import { GOLD, GOOD, PAPER, teamLook } from "./paper/palette.ts";
import { drawWrapping } from "./wrapping.ts";

export type Cue =
  | { readonly kind: "word"; readonly colour: string; readonly text: string; readonly size: number }
  | { readonly kind: "ring"; readonly colour: string; readonly radius: number; readonly inwards: boolean }
  /** Slow rings that cross the field, and a disc of light. */
  | { readonly kind: "wave" | "flash"; readonly colour: string; readonly radius: number }
  | { readonly kind: "burst"; readonly colour: string; readonly count: number }
  /** Whatever else a mode wants to draw for a moment. `age` goes from 0 to 1. */
  | { readonly kind: "animation"; readonly seconds: number; draw(frame: Frame, at: Vec, age: number): void }
  | { readonly kind: "shake" };

export const BAD_NEWS = "#ff9d94";

export const REFUSALS: Record<JumpRefusal, Message> = {
  banned: msg("field.refused.banned"),
  resting: msg("field.refused.resting"),
  "no-room": msg("field.refused.no-room"),
  "too-near": msg("field.refused.too-near"),
  "too-far": msg("field.refused.too-far"),
  "too-costly": msg("field.refused.too-costly"),
  occupied: msg("field.refused.occupied"),
  "no-target": msg("field.refused.no-target"),
};

export const word = (words: Message, colour: string, size = 1): Cue => ({
  kind: "word",
  text: say(words),
  colour,
  size,
});
export const ring = (radius: number, colour = PAPER, inwards = false): Cue => ({
  kind: "ring",
  radius,
  colour,
  inwards,
});
export const burst = (count: number, colour = PAPER): Cue => ({ kind: "burst", count, colour });

export const animation = (seconds: number, draw: (frame: Frame, at: Vec, age: number) => void): Cue => ({
  kind: "animation",
  seconds,
  draw,
});

export const WINNING_CUES: readonly Cue[] = [
  { kind: "wave", colour: GOLD, radius: 700 },
  burst(24, GOLD),
  { kind: "shake" },
];

/** Where a match was settled, going by the events of its last tick. */
export const lastMomentIn = (events: readonly GameEvent[]): Vec | undefined =>
  events.find(({ type }) => type === "happened")?.at;

const wrapping = (eater: CreatureId, species: string): Cue =>
  animation(0.9, (frame, _at, age) => drawWrapping(frame, eater, species, age));

/** The picture for each event, and a word where it could puzzle. */
export function cuesFor(game: Game, event: EngineEvent): Cue[] {
  const { world } = game;
  const isSpider = (creature: number): boolean => world.spiders.some(({ id }) => id === creature);
  switch (event.type) {
    case "refused":
      return [word(REFUSALS[event.reason], BAD_NEWS)];
    case "jumped":
    case "landed":
    case "left":
    case "mended":
    case "reeled":
    case "introduced":
    case "stuck":
      return [];
    case "points": {
      const { creature, cause, change } = event;
      if (cause === "close-call") return [word(msg("field.close-call", { points: change }), GOOD)];
      const words =
        change > 0 ? msg("field.gain", { cause, points: change }) : msg("field.loss", { cause, points: -change });
      // A spider's haul already shows a single point.
      return isSpider(creature) && change !== 1
        ? [word(words, change > 0 ? GOOD : BAD_NEWS, cause === "meal" ? 1.4 : 1)]
        : [];
    }
    case "ate":
      return [
        event.species && isSpider(event.eater) ? wrapping(event.eater, event.species) : burst(5),
        ...(event.reversed ? [word(msg("field.reversal"), GOLD, 1.4)] : []),
      ];
    case "cut":
      return [burst(4)];
    case "died": {
      const team = findSpider(world, event.player)?.team;
      return [burst(10, team && teamLook(team).colour), word(msg("field.ouch"), BAD_NEWS, 1.4)];
    }
    case "bumped":
      return [burst(6), word(msg("field.bumped"), PAPER, 1.3)];
    case "returned":
      return [ring(150, PAPER, true)];
    case "powered": {
      const silk = silkNamed(game, event.silk);
      // The eraser's work shows only where there are trails, so to announce it would only puzzle.
      return materialOf(silk) ? [word(silk.does, silk.harms ? BAD_NEWS : PAPER)] : [];
    }
    case "shoved":
      return [ring(event.radius, GOLD, event.inwards)];
  }
}
