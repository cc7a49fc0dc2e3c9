import { clamp } from "../../../shared/math/scalar.ts";
import { vec } from "../../../shared/math/vec.ts";
import { coachesOf, timesOf } from "../../../shared/modes/closing-time/coaches.ts";
import type { Shop } from "../../../shared/modes/closing-time/state.ts";
import { outside } from "../../../shared/modes/closing-time/tiles.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { type Frame, pulse } from "../../view/frame.ts";
import { drawLabel } from "../../view/labels.ts";
import { coachHeight, coachPicture } from "./art/day.ts";

const COACH = { scale: 1.6, fromDoor: 222, wheelsBelowDoor: 80, drive: 420, driveSeconds: 1.2 };

export function drawCoaches(frame: Frame, world: Shop): void {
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
    frame.layers.fixtures.draw(coachPicture(decks), at, { scale: COACH.scale });
    drawLabel(frame, msg("closing-time.field.coach"), at, (COACH.scale * coachHeight(decks)) / 2);
  }
}
