import { BUTTON_RADIUS, buttonUnder, ISLAND_RADIUS, type LobbyGame } from "../../shared/content/modes/lobby/lobby.ts";
import { centreOf } from "../../shared/math/rect.ts";
import { type Frame, pulse } from "./frame.ts";
import { ARROW } from "./looks/marks.ts";
import { GOLD, INK, PAPER, tintOf } from "./paper/palette.ts";
import { picture } from "./paper/picture.ts";
import { oval, shape, starburst, stroke } from "./paper/strokes.ts";

const BUTTON = picture(BUTTON_RADIUS * 1.5, BUTTON_RADIUS * 1.5, (pen) => {
  shape(pen, oval(0, 5, 36), INK);
  shape(pen, oval(0, -2, 36), GOLD, 4);
  stroke(pen, oval(0, -2, 25), "#fff9", 4);
});

const ISLAND = picture(ISLAND_RADIUS * 2.3, ISLAND_RADIUS * 2.3, (pen) => {
  shape(pen, starburst(18, ISLAND_RADIUS + 12, ISLAND_RADIUS - 8), GOLD, 4);
  shape(pen, oval(0, 0, ISLAND_RADIUS - 24), "#ffe98f", 0);
});

const PLAY = picture(80, 80, (pen) => {
  shape(pen, oval(0, 0, 34), "#3fd160", 4);
  shape(pen, "M-10-17L19 0L-10 17Z", PAPER);
});

export function drawMenuKnots(frame: Frame, game: LobbyGame): void {
  const { places, buttons } = game.world.mode;
  if (!places) return;
  const { ground, homes } = frame.layers;
  const { frame: bounds } = game.world.web;
  for (const button of [...buttons, "start"] as const) {
    // A string up or down to its sign.
    const { x, y } = places[button];
    ground.line({ x, y }, { x, y: y < centreOf(bounds).y ? bounds.top - 40 : bounds.bottom + 40 }, 5, tintOf(INK), 0.7);
  }
  for (const step of [0, 1, 2]) {
    const alpha = 0.35 + 0.65 * pulse({ ...frame, seconds: frame.seconds - step * 0.15 }, 1.2);
    homes.draw(ARROW, { x: places.start.x - ISLAND_RADIUS - 95 + step * 32, y: places.start.y + 8 }, { alpha });
  }
  for (const button of buttons) {
    const isStoodOn = game.world.spiders.some((spider) => buttonUnder(game, spider) === button);
    homes.draw(BUTTON, places[button], { scale: isStoodOn ? 1.35 + 0.1 * pulse(frame, 1.5) : 1 });
  }
  ground.draw(ISLAND, places.start, { rotation: frame.isCalm ? 0 : frame.seconds * 0.15 });
  homes.draw(PLAY, places.start);
}
