import { advance, distance, mix, type Vec } from "../../../shared/math/vec.ts";

const SPACING = 4;
/** Enough for the longest worm at full stretch. */
const MAX_POINTS = 48;

/** The way that a worm's head has come, for its body to follow. */
export class Trail {
  /** Newest first. */
  private readonly points: Vec[];

  constructor(
    private head: Vec,
    facing: Vec,
  ) {
    this.points = Array.from({ length: MAX_POINTS }, (_, index) => advance(head, facing, -index * SPACING));
  }

  extendTo(head: Vec): void {
    this.head = head;
    if (distance(head, this.points[0] ?? head) < SPACING) return;
    this.points.unshift(head);
    this.points.pop();
  }

  behindHead(length: number): Vec {
    let from = this.head;
    let left = length;
    for (const point of this.points) {
      const gap = distance(from, point);
      if (gap > left) return mix(from, point, left / gap);
      left -= gap;
      from = point;
    }
    return from;
  }
}
