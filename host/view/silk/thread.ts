import { advance, distance, mix, perpendicular, towards, type Vec } from "../../../shared/math/vec.ts";
import type { Layer } from "../layer.ts";
import { memoize, picture } from "../paper/picture.ts";
import { shape } from "../paper/strokes.ts";

/** A thread is painted this long, and stretched to fit. */
const PAINTED_LENGTH = 192;
const PAINTED_POINTS = 24;
/** Bows are painted in steps of this, up to the most. */
const BOW = { step: 2, most: 36 };
/** It is slim in the middle, and swells into its knots. */
const WIDTH = { middle: 5, end: 10, edge: 4 };

function threadPicture(bow: number, extraWidth: number) {
  const side = (way: number): string[] =>
    Array.from({ length: PAINTED_POINTS + 1 }, (_, point) => {
      const across = (2 * point) / PAINTED_POINTS - 1;
      const width = WIDTH.middle + extraWidth + (WIDTH.end - WIDTH.middle) * across ** 6;
      // It runs a little past its ends, so that they are not faded.
      return `${way * across * (PAINTED_LENGTH / 2 + 1)} ${bow * (0.5 - across ** 2) + (way * width) / 2}`;
    });
  const outline = `M${[...side(1), ...side(-1)].join("L")}Z`;
  return picture(PAINTED_LENGTH, bow + WIDTH.end + extraWidth + 2, (pen) => shape(pen, outline, "#fff", 0));
}

const core = memoize((bow: number) => threadPicture(bow, 0));
const edge = memoize((bow: number) => threadPicture(bow, WIDTH.edge));

/** A length of silk as it is drawn. Its middle lies `bow` to the right of the straight line, looking from `a` to `b`. */
export class Thread {
  readonly length: number;
  readonly across: Vec;
  private readonly middle: Vec;
  private readonly rotation: number;

  constructor(
    readonly a: Vec,
    readonly b: Vec,
    readonly bow = 0,
  ) {
    this.length = distance(a, b);
    this.across = perpendicular(towards(a, b));
    this.middle = mix(a, b, 0.5);
    this.rotation = Math.atan2(b.y - a.y, b.x - a.x);
  }

  at(share: number): Vec {
    return advance(mix(this.a, this.b, share), this.across, 4 * share * (1 - share) * this.bow);
  }

  /** `weight` is 1 for plain silk. */
  drawCore(layer: Layer, weight: number, tint: number, alpha = 1): void {
    this.draw(layer, core, weight, tint, alpha);
  }

  /** What goes under the core, and shows on both sides of it. */
  drawEdge(layer: Layer, weight: number, tint: number, alpha = 1): void {
    this.draw(layer, edge, weight, tint, alpha);
  }

  /** However it curves it is one sprite, since a web has hundreds. */
  private draw(layer: Layer, pictures: typeof core, weight: number, tint: number, alpha: number): void {
    const { middle, across, rotation, bow } = this;
    const painted = Math.min(BOW.most, BOW.step * Math.round(Math.abs(bow) / weight / BOW.step));
    const scaleY = bow < 0 ? -weight : weight;
    layer.draw(pictures(painted), advance(middle, across, (painted * scaleY) / 2), {
      scale: this.length / PAINTED_LENGTH,
      scaleY,
      rotation,
      tint,
      alpha,
    });
  }
}
