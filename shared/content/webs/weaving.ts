// Turns rough lines into a web: ends snap to near knots and strands, and crossings become knots.

import type { Rect } from "../../math/rect.ts";
import { lowest, sumOf } from "../../math/scalar.ts";
import { crossingShare, distanceToSegment, nearestShare } from "../../math/segment.ts";
import { distance, mix, type Vec } from "../../math/vec.ts";
import { createGame } from "../../sim/create.ts";
import type { Game } from "../../sim/game.ts";
import { tuning } from "../../sim/tuning.ts";
import { spin } from "../../sim/web/edit.ts";
import { spansNear } from "../../sim/web/nearby.ts";
import type { Web } from "../../sim/world.ts";
import { type Message, msg } from "../../words/message.ts";

const { knotSpacing, minAngleDegrees } = tuning.web;

/** An orb has about 80. Weaving stops past this, and past so many misfits, so that no drawing takes long. */
export const MOST_STRANDS = 1200;
const MOST_MISFITS = 100;
/** A web with less silk than this has no room for a party. */
const LEAST_LENGTH = 1500;
/** A line's next stop is looked for this near first, so that a dense web costs no more for each strand. */
const NEAR = 120;

export const MISFIT = msg("web.misfit", { length: knotSpacing, degrees: minAngleDegrees });

export interface Layout {
  readonly field: Rect;
  readonly frame: Rect;
}

/** A piece of the line that leads to `corner`, which could not be spun. */
export interface Misfit {
  readonly line: number;
  readonly corner: number;
  readonly from: Vec;
  readonly to: Vec;
}

export interface Weave {
  /** It has the web, and nothing else. */
  readonly game: Game;
  readonly misfits: readonly Misfit[];
}

/** Why a drawing cannot be played, and where, if it is anywhere. */
export interface Problem {
  readonly fix: Message;
  readonly at: Vec | null;
  readonly misfit?: Misfit;
}

export function weaveAlone(layout: Layout, lines: readonly (readonly Vec[])[]): Weave {
  const rules = { layOut: () => layout, initialState: () => ({}), setUp() {}, join() {} };
  const game = createGame({ rules, arena: null, species: new Map(), silks: new Map() }, {}, [], {});
  const misfits = weaveLines(game, lines);
  for (const strand of game.world.web.strands.values()) strand.isFramework = true;
  return { game, misfits };
}

export function problemsOfWeave({ game, misfits }: Weave): Problem[] {
  const strands = [...game.world.web.strands.values()];
  if (strands.length > MOST_STRANDS) return [{ fix: msg("web.too-many-strands", { most: MOST_STRANDS }), at: null }];
  return [
    ...misfits.map((misfit) => ({ fix: MISFIT, at: mix(misfit.from, misfit.to, 0.5), misfit })),
    ...(sumOf(strands, ({ length }) => length) < LEAST_LENGTH ? [{ fix: msg("web.too-small"), at: null }] : []),
  ];
}

/** Spins a strand from each stop on each line to the next, and returns those that did not fit. */
export function weaveLines(game: Game, lines: readonly (readonly Vec[])[]): Misfit[] {
  const { web } = game.world;
  const misfits: Misfit[] = [];
  const mayGoOn = (): boolean => web.strands.size <= MOST_STRANDS && misfits.length < MOST_MISFITS;
  for (const [line, corners] of lines.entries()) {
    for (const [corner, end] of corners.entries()) {
      let from = corners[corner - 1];
      if (from && distance(from, end) < knotSpacing && mayGoOn()) misfits.push({ line, corner, from, to: end });
      while (from && distance(from, end) >= knotSpacing && mayGoOn()) {
        const to = nextStop(web, from, end);
        const strand = spin(game, { from, to }, { loose: true });
        if (!strand) misfits.push({ line, corner, from, to });
        from = (strand && web.knots.get(strand.b)) ?? to;
      }
    }
  }
  return misfits;
}

/** The first crossing, or knot that is nearly on the line, or else its end. */
function nextStop(web: Web, from: Vec, end: Vec): Vec {
  const shareOf = (stop: Vec): number => nearestShare(from, end, stop);
  for (let reach = NEAR / distance(from, end); ; reach *= 3) {
    const stops = spansNear(web, from, mix(from, end, Math.min(1, reach)), knotSpacing).flatMap(({ a, b }) => {
      const share = crossingShare(from, end, a, b);
      const grazed = [a, b].filter((knot) => distanceToSegment(from, end, knot) < knotSpacing / 2);
      return [...grazed, ...(share === null ? [] : [mix(from, end, share)])];
    });
    const ahead = stops.filter((stop) => distance(from, stop) >= knotSpacing && shareOf(stop) <= reach);
    const first = lowest(ahead, shareOf);
    if (first || reach >= 1) return first ?? end;
  }
}
