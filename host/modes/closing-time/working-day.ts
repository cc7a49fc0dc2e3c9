// What only a working day shows on the field: the clock, the dusk and the coaches.

import { TURN } from "../../../shared/math/angle.ts";
import { centreOf, heightOf } from "../../../shared/math/rect.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import { vec } from "../../../shared/math/vec.ts";
import { coachesOf, timesOf } from "../../../shared/modes/closing-time/coaches.ts";
import { CLOSES_AT } from "../../../shared/modes/closing-time/day.ts";
import { hasBegun, startOf } from "../../../shared/modes/closing-time/periods.ts";
import type { Shop } from "../../../shared/modes/closing-time/state.ts";
import { outside } from "../../../shared/modes/closing-time/tiles.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { type Frame, fadeSince, pulse } from "../../view/frame.ts";
import { tintOf } from "../../view/paper/palette.ts";
import { CLOCK, CLOCK_HAND, coachHeight, coachPicture } from "./art/day.ts";
import { clockIn } from "./scene.ts";

const DUSK = { colour: "#ff5a1f", alpha: 0.3, seconds: 2 };
const COACH = { scale: 1.6, fromDoor: 222, wheelsBelowDoor: 80, drive: 420, driveSeconds: 1.2 };

export function drawWorkingDay(frame: Frame, world: Shop): void {
  drawDusk(frame, world);
  drawClock(frame, world);
  drawCoaches(frame, world);
}

/** It falls on the floor and the walls, so that everyone on them stands out. */
function drawDusk(frame: Frame, world: Shop): void {
  if (!hasBegun(world, "rush")) return;
  const { field } = world;
  const { y } = centreOf(field);
  const alpha = DUSK.alpha * (1 - fadeSince(frame, startOf(world, "rush"), DUSK.seconds));
  frame.layers.pests.line(vec(field.left, y), vec(field.right, y), heightOf(field), tintOf(DUSK.colour), alpha);
}

function drawClock(frame: Frame, world: Shop): void {
  const at = clockIn(world.web.frame);
  const scale = hasBegun(world, "rush") ? 0.95 + 0.1 * pulse(frame, 2) : 1;
  frame.layers.fixtures.draw(CLOCK, at, { scale });
  frame.layers.fixtures.draw(CLOCK_HAND, at, { scale, rotation: (TURN * world.tick) / CLOSES_AT });
}

function drawCoaches(frame: Frame, world: Shop): void {
  const { decks, layout } = world.mode;
  const door = outside(layout.door);
  const now = world.tick + frame.blend;
  for (const coach of coachesOf(world)) {
    const { hoots, empties } = timesOf(world, coach);
    const drive = ticks(COACH.driveSeconds);
    const away = clamp(Math.max(hoots + drive - now, now - empties) / drive, 0, 1);
    if (away === 1) continue;
    const at = vec(
      door.x - COACH.fromDoor - COACH.drive * away * away,
      door.y + COACH.wheelsBelowDoor - (COACH.scale * coachHeight(decks)) / 2 - 8 * pulse(frame, 4),
    );
    frame.standees.push({
      y: door.y,
      hides: ({ x, y }) => x < door.x - 60 && y > door.y - COACH.scale * coachHeight(decks),
      draw: (layer) => layer.draw(coachPicture(decks), at, { scale: COACH.scale }),
    });
  }
}
