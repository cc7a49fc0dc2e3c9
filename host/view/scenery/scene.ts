import type { Random } from "../../../shared/math/random.ts";
import type { Rect } from "../../../shared/math/rect.ts";
import type { Vec } from "../../../shared/math/vec.ts";
import type { Placement } from "../layer.ts";
import type { Pen, Picture } from "../paper/picture.ts";

/** A scene is painted on this. Its units ignore the growth of the field, so scenery is one size on screen. */
export interface SceneCanvas {
  readonly pen: Pen;
  readonly random: Random;
  readonly field: Rect;
  /** Strands are anchored on its edge, and all that is inside it must recede. */
  readonly frame: Rect;
}

/** A scene's moving parts are drawn on this, in the same units as its canvas. */
export interface AmbienceLayer {
  readonly frame: Rect;
  readonly seconds: number;
  draw(art: Picture, at: Vec, placement: Placement): void;
}

export interface Scene {
  /** The view fades into this colour as the field fills up, since many spiders have detail enough of their own. */
  readonly shade?: string;
  paint(canvas: SceneCanvas): void;
  animate?(air: AmbienceLayer): void;
}
