import { Container, Sprite } from "pixi.js";
import { edgesOf, meanOf } from "../../shared/math/polygon.ts";
import { highest } from "../../shared/math/scalar.ts";
import { nearestShare } from "../../shared/math/segment.ts";
import { cross, distance, magnitude, mix, subtract, type Vec } from "../../shared/math/vec.ts";
import type { Atlas } from "./atlas.ts";
import { BAR, WEDGE } from "./looks/marks.ts";
import type { Picture } from "./paper/picture.ts";

export interface Placement {
  readonly scale?: number;
  /** Defaults to `scale`. */
  readonly scaleY?: number;
  readonly rotation?: number;
  readonly tint?: number;
  readonly alpha?: number;
}

const WHITE = 0xffffff;

/** Draws pictures in the order given, with a pool of sprites that each frame uses again. */
export class Layer {
  readonly container = new Container({ eventMode: "none" });
  private readonly pool: Sprite[] = [];
  private used = 0;

  constructor(private readonly atlas: Atlas) {}

  draw(
    art: Picture,
    at: Vec,
    { scale = 1, scaleY = scale, rotation = 0, tint = WHITE, alpha = 1 }: Placement = {},
  ): void {
    const sprite = this.nextSprite(art, at.x, at.y, rotation, tint, alpha);
    sprite.scale.set(scale / this.atlas.resolution, scaleY / this.atlas.resolution);
  }

  /** A straight line with square ends. */
  line(from: Vec, to: Vec, width: number, tint: number, alpha = 1): void {
    const x = to.x - from.x;
    const y = to.y - from.y;
    const sprite = this.nextSprite(BAR, from.x + x / 2, from.y + y / 2, Math.atan2(y, x), tint, alpha);
    sprite.scale.set(Math.sqrt(x * x + y * y) / sprite.texture.width, width / BAR.thickness / this.atlas.resolution);
  }

  /** A flat shape, made of right-angled triangles because those are what stretching a sprite can give. */
  polygon(corners: readonly Vec[], tint: number, alpha = 1): void {
    const hub = meanOf(corners);
    for (const [a, b] of corners.length === 3 ? [] : edgesOf(corners)) this.polygon([hub, a, b], tint, alpha);
    const longest = corners.length === 3 && highest(edgesOf(corners), ([a, b]) => distance(a, b));
    const apex = longest && corners.find((corner) => !longest.includes(corner));
    if (!longest || !apex) return;
    const foot = mix(...longest, nearestShare(...longest, apex));
    for (const end of longest) {
      const [base, upright] = [subtract(end, foot), subtract(apex, foot)];
      const { x, y } = mix(end, apex, 0.5);
      const sprite = this.nextSprite(WEDGE, x, y, Math.atan2(base.y, base.x), tint, alpha);
      const unit = WEDGE.side * this.atlas.resolution;
      sprite.scale.set(magnitude(base) / unit, (Math.sign(cross(base, upright)) * magnitude(upright)) / unit);
    }
  }

  /** Hides the sprites that this frame did not need. */
  finish(): void {
    for (let index = this.used; index < this.pool.length; index++) {
      const sprite = this.pool[index];
      if (!sprite?.visible) break;
      sprite.visible = false;
    }
    this.used = 0;
  }

  private nextSprite(art: Picture, x: number, y: number, rotation: number, tint: number, alpha: number): Sprite {
    let sprite = this.pool[this.used++];
    if (!sprite) {
      sprite = this.container.addChild(new Sprite({ anchor: 0.5 }));
      this.pool.push(sprite);
    }
    sprite.visible = true;
    sprite.texture = this.atlas.textureOf(art);
    sprite.position.set(x, y);
    sprite.rotation = rotation;
    // Setting a tint parses it, which costs more than all the rest.
    if (sprite.tint !== tint) sprite.tint = tint;
    sprite.alpha = alpha;
    return sprite;
  }
}
