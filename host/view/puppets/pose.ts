import { type Vec, vec } from "../../../shared/math/vec.ts";
import type { Layer } from "../layer.ts";
import type { Piece } from "../paper/cutouts.ts";

/** Where a body is in this frame. It takes points from a look's own units into the world. */
export class Pose {
  at = vec(0, 0);
  rotation = 0;
  scale = 1;
  alpha = 1;
  private cos = 1;
  private sin = 0;

  set(at: Vec, rotation: number, scale: number, alpha: number): void {
    this.at = at;
    this.rotation = rotation;
    this.scale = scale;
    this.alpha = alpha;
    this.cos = Math.cos(rotation) * scale;
    this.sin = Math.sin(rotation) * scale;
  }

  toWorld(x: number, y: number): Vec {
    return vec(this.at.x + x * this.cos - y * this.sin, this.at.y + x * this.sin + y * this.cos);
  }

  /** Draws a piece with its pivot at `pivot` in the world. A negative `breadth` mirrors it. */
  draw(layer: Layer, { art, centre }: Piece, pivot: Vec, rotation: number, length = 1, breadth = 1): void {
    const scale = this.scale * length;
    const scaleY = this.scale * breadth;
    const x = centre.x * scale;
    const y = centre.y * scaleY;
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    const at = vec(pivot.x + x * cos - y * sin, pivot.y + x * sin + y * cos);
    layer.draw(art, at, { scale, scaleY, rotation, alpha: this.alpha });
  }
}
