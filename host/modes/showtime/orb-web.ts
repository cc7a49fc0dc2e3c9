import { TURN } from "../../../shared/math/angle.ts";
import { mix, type Vec, vec } from "../../../shared/math/vec.ts";

const SPOKES = 18;
const RINGS = [34, 76, 128, 190, 262, 344, 436, 538, 650];
/** It is this many times as wide as it is tall. */
const STRETCH = 1.25;
const SPOKE_LENGTH = 1400;
/** Between two spokes a ring is pulled this share of the way to the hub. */
const SAG = 0.13;

/** One great web, for a backdrop. */
export function orbWeb(hub: Vec): Path2D {
  const at = (spoke: number, radius: number): Vec => {
    const angle = (TURN * (spoke + 0.5)) / SPOKES;
    return vec(hub.x + STRETCH * radius * Math.sin(angle), hub.y + radius * Math.cos(angle));
  };
  const silk = new Path2D();
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    const tip = at(spoke, SPOKE_LENGTH);
    silk.moveTo(hub.x, hub.y);
    silk.lineTo(tip.x, tip.y);
    for (const radius of RINGS) {
      const [from, to] = [at(spoke, radius), at(spoke + 1, radius)];
      const pull = mix(mix(from, to, 0.5), hub, SAG);
      silk.moveTo(from.x, from.y);
      silk.quadraticCurveTo(pull.x, pull.y, to.x, to.y);
    }
  }
  return silk;
}
