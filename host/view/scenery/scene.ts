import type { Random } from "../../../shared/math/random.ts";
import type { Rect } from "../../../shared/math/rect.ts";
import type { Vec } from "../../../shared/math/vec.ts";
import type { Placement } from "../layer.ts";
import type { Pen, Picture } from "../paper/picture.ts";

/** What a scene is laid out from. Its units ignore the growth of the field, so scenery is one size on screen. */
export interface Stage {
  readonly pen: Pen;
  readonly random: Random;
  readonly field: Rect;
  /** Strands are anchored on its edge, and all that is inside it must recede. */
  readonly frame: Rect;
}

/** What a scene's moving parts are drawn with, in the units of the stage. */
export interface Air {
  readonly frame: Rect;
  readonly seconds: number;
  draw(art: Picture, at: Vec, placement: Placement): void;
}

export interface Scene {
  paint(stage: Stage): void;
  animate(air: Air): void;
}
