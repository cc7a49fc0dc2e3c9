import { TURN } from "../../../../shared/math/angle.ts";
import { pointIn, type Rect } from "../../../../shared/math/rect.ts";
import { mix, type Vec, vec } from "../../../../shared/math/vec.ts";
import type { Pen } from "../../../view/paper/picture.ts";

const SPOKES = 18;
const RINGS = [34, 76, 128, 190, 262, 344, 436, 538, 650];
/** It is wider than it is tall, as the stage is. */
const STRETCH = 1.25;
/** Between two spokes a ring is pulled this share of the way to the hub. */
const SAG = 0.13;

/** One great web, bright in the rigging. It fades on its way down to the `floor`, so that the play stands out. */
export function paintOrbWeb(pen: Pen, rigging: Rect, floor: number): void {
  const hub = pointIn(rigging, 0.5, 0.62);
  const at = (spoke: number, radius: number): Vec => {
    const angle = (TURN * (spoke + 0.5)) / SPOKES;
    return vec(hub.x + STRETCH * radius * Math.sin(angle), hub.y + radius * Math.cos(angle));
  };
  const silk = new Path2D();
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    const tip = at(spoke, floor);
    silk.moveTo(hub.x, hub.y);
    silk.lineTo(tip.x, tip.y);
    for (const radius of RINGS) {
      const [from, to] = [at(spoke, radius), at(spoke + 1, radius)];
      const pull = mix(mix(from, to, 0.5), hub, SAG);
      silk.moveTo(from.x, from.y);
      silk.quadraticCurveTo(pull.x, pull.y, to.x, to.y);
    }
  }
  const light = pen.createLinearGradient(0, rigging.top, 0, floor);
  light.addColorStop(0.18, "#ffffffd0");
  light.addColorStop(0.36, "#ffffff48");
  light.addColorStop(1, "#ffffff14");
  Object.assign(pen, { strokeStyle: light, lineWidth: 4 });
  pen.stroke(silk);
}
