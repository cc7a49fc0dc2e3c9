import { distance } from "../../shared/math/vec.ts";
import { scene } from "./scene.ts";

export const SEEDS = [1, 2, 3];

/** A scene whose bugs move. Red is out of the way at home unless it is put somewhere. */
export const wild = ({ at, points = 2, ...more } = {}) =>
  scene({ liveBugs: true, spiders: [{ team: "red", at, points }], ...more });

/** In u/s, over the last tick. */
export const speedOf = ({ position, previous }) => 60 * distance(position, previous);
