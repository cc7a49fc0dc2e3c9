import { centreOf } from "../../shared/math/rect.ts";
import {
  ISLAND_RADIUS,
  KNOT_RADIUS,
  knotUnder,
  type LobbyGame,
  type MenuKnot,
} from "../../shared/modes/lobby/lobby.ts";
import { type Frame, pulse } from "../view/frame.ts";
import { ARROW } from "../view/looks/marks.ts";
import { GOLD, INK, PAPER, tintOf } from "../view/paper/palette.ts";
import { picture } from "../view/paper/picture.ts";
import { oval, shape, starburst, stroke } from "../view/paper/strokes.ts";
import type { ModeLook } from "./look.ts";

const KNOT = picture(KNOT_RADIUS * 1.5, KNOT_RADIUS * 1.5, (pen) => {
  shape(pen, oval(0, 5, 36), INK);
  shape(pen, oval(0, -2, 36), GOLD, 4);
  stroke(pen, oval(0, -2, 25), "#fff9", 4);
});

const ISLAND = picture(ISLAND_RADIUS * 2.3, ISLAND_RADIUS * 2.3, (pen) => {
  shape(pen, starburst(18, ISLAND_RADIUS + 12, ISLAND_RADIUS - 8), GOLD, 4);
  shape(pen, oval(0, 0, ISLAND_RADIUS - 24), "#2c8a58", 0);
});

const PLAY = picture(80, 80, (pen) => {
  shape(pen, oval(0, 0, 34), "#3fd160", 4);
  shape(pen, "M-10-17L19 0L-10 17Z", PAPER);
});

/** The lobby adds only its knots to the field, and those depend on the mode that is chosen. */
export const LOBBY_LOOK: Pick<ModeLook, "painter" | "cues" | "sounds" | "creatureSize"> = {
  painter: () => ({ draw() {} }),
  cues: {},
  sounds: {},
  creatureSize: ({ world }) => Math.min(1, 1.1 - 0.026 * world.spiders.length),
};

export function drawMenuKnots(frame: Frame, game: LobbyGame, knots: readonly MenuKnot[]): void {
  const { places } = game.world.mode;
  if (!places) return;
  const { ground, fixtures } = frame.layers;
  const { frame: bounds } = game.world.web;
  for (const knot of [...knots, "start"] as const) {
    // A string up or down to its sign.
    const { x, y } = places[knot];
    ground.line({ x, y }, { x, y: y < centreOf(bounds).y ? bounds.top - 40 : bounds.bottom + 40 }, 5, tintOf(INK), 0.7);
  }
  for (const step of [0, 1, 2]) {
    const alpha = 0.35 + 0.65 * pulse(frame, 1.2, -step * 0.15);
    fixtures.draw(ARROW, { x: places.start.x - ISLAND_RADIUS - 95 + step * 32, y: places.start.y + 8 }, { alpha });
  }
  for (const knot of knots) {
    const isStoodOn = game.world.spiders.some((spider) => knotUnder(game, spider) === knot);
    fixtures.draw(KNOT, places[knot], { scale: isStoodOn ? 1.35 + 0.1 * pulse(frame, 1.5) : 1 });
  }
  ground.draw(ISLAND, places.start, { rotation: frame.isCalm ? 0 : frame.seconds * 0.15 });
  fixtures.draw(PLAY, places.start);
}
