import type { Vec } from "../../math/vec.ts";
import { magnitude, scale, unit, ZERO } from "../../math/vec.ts";
import { tuning } from "../tuning.ts";

/** Whether a stick is pushed, and not only trembling. */
export const isTilted = (stick: Vec): boolean => magnitude(stick) >= tuning.walk.deadZone;

/** The way that a stick points, which is all that matters on the web. */
export const directionOf = (stick: Vec): Vec | null => (isTilted(stick) ? unit(stick) : null);

/** A stick at any tilt up to full, for what flies freely. */
export const tiltOf = (stick: Vec): Vec => (isTilted(stick) ? scale(stick, 1 / Math.max(1, magnitude(stick))) : ZERO);
