import { lerp } from "../../../shared/math/scalar.ts";
import { spotlightRadiusOf } from "../../../shared/modes/showtime/spotlight.ts";
import type { Show } from "../../../shared/modes/showtime/state.ts";
import type { Frame } from "../../view/frame.ts";
import { picture } from "../../view/paper/picture.ts";
import { oval, shape } from "../../view/paper/strokes.ts";
import { placeOfStar } from "./star.ts";

const RADIUS = 120;
const LAMP_HEIGHT = 3 * RADIUS;
/** The pool is drawn short of the riders that it keeps out, so that their legs and mounts stay in the dark. */
const SHOWN_SHARE = 0.8;
const OPENING_SECONDS = 0.15;

/** A pool of light at the origin, and the beam that comes down to it. */
const LIGHT = picture(2 * RADIUS + 4, 2 * LAMP_HEIGHT, (pen) => {
  const beam = pen.createLinearGradient(0, -LAMP_HEIGHT, 0, 0);
  beam.addColorStop(0, "#fff0c800");
  beam.addColorStop(1, "#fff0c850");
  pen.fillStyle = beam;
  pen.fill(new Path2D(`M0 ${-LAMP_HEIGHT}L${0.94 * RADIUS} ${-RADIUS / 3}H${-0.94 * RADIUS}Z`));
  shape(pen, oval(0, 0, RADIUS), "#d6c49c", 0);
});

/** Makes what draws the spotlight, which opens and closes as an iris does. */
export function spotlightPainter(): (frame: Frame, world: Show) => void {
  let radius: number | undefined;
  return (frame, world) => {
    const wanted = SHOWN_SHARE * spotlightRadiusOf(world);
    radius = lerp(radius ?? wanted, wanted, Math.min(1, frame.elapsed / OPENING_SECONDS));
    if (radius > 1) frame.layers.floor.draw(LIGHT, placeOfStar(frame, world), { scale: radius / RADIUS });
  };
}
