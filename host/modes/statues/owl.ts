import { TURN } from "../../../shared/math/angle.ts";
import { advance, type Vec, vec } from "../../../shared/math/vec.ts";
import { growthOf } from "../../../shared/modes/minigame.ts";
import { faceOf, type Gaze, gazeOf } from "../../../shared/modes/statues/owl.ts";
import type { StatuesWorld } from "../../../shared/modes/statues/state.ts";
import { atAngle, type Frame, fadeSince, pulse } from "../../view/frame.ts";
import { ease } from "../../view/puppets/motion.ts";
import { BODY, head, MENACE, OWL_SIZE, PUPILS, sign, WING } from "./art.ts";

const SHOULDER = vec(88, 98);
/** In radians: how far out the left and the right wing lean. */
const WINGS: Readonly<Record<Gaze, readonly [number, number]>> = {
  hiding: [-0.4, -0.4],
  peeking: [-0.4, 0.5],
  looking: [1.15, 1.15],
};
const WING_RATE = 24;

/** The owl sits behind the web. Its outline changes with its gaze, so it can be read from the corner of an eye. */
export class Owl {
  private leans: number[] | null = null;

  draw(frame: Frame, world: StatuesWorld): void {
    const { floor, markings } = frame.layers;
    const [gaze, face, scale] = [gazeOf(world), faceOf(world), growthOf(world)];
    const at = (x: number, y: number): Vec => vec(face.x + x * OWL_SIZE * scale, face.y + y * OWL_SIZE * scale);
    const isLooking = gaze === "looking";
    const startle = isLooking && !frame.isCalm ? fadeSince(frame, world.mode.watch.looksAt, 0.25) : 0;
    const sway = gaze === "hiding" ? 2 * pulse(frame, 1.1) - 1 : 0;

    if (isLooking) floor.draw(MENACE, at(0, 45), { scale: 2.5 * scale, scaleY: 1.85 * scale });
    floor.draw(BODY, at(0, BODY.middle), { scale });
    floor.draw(head(gaze), at(4 * sway, 0), {
      scale: scale * (1 + 0.18 * startle),
      rotation: gaze === "peeking" ? -0.1 : 0.05 * sway,
    });
    if (isLooking) floor.draw(PUPILS, at(22 * (pulse(frame, 0.9) - 0.5), PUPILS.middle), { scale });
    this.leans = WINGS[gaze].map((lean, wing) => ease(this.leans?.[wing] ?? lean, lean, WING_RATE, frame.elapsed));
    for (const [wing, lean] of this.leans.entries()) {
      const side = 2 * wing - 1;
      const rotation = side * lean + 0.04 * sway;
      const shoulder = at(side * SHOULDER.x, SHOULDER.y);
      const middle = advance(shoulder, atAngle(rotation + TURN / 4), WING.middle * OWL_SIZE * scale);
      floor.draw(WING, middle, { scale, rotation });
    }
    if (!frame.isWordless) markings.draw(sign(gaze), at(0, -66), { scale: 0.9 * scale });
  }
}
