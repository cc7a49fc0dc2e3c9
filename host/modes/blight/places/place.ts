import type { Vec } from "../../../../shared/math/vec.ts";
import type { Scene, SceneCanvas } from "../../../view/scenery/scene.ts";

/** A level's backdrop. It marks the pests' routes in its own way, so that a defence can be planned before they come. */
export interface Place extends Scene {
  /** Paints one short step of a route, which heads `turn` radians from the x axis. */
  paintTrail(canvas: SceneCanvas, at: Vec, turn: number): void;
}
