import { advance, distance, mix, subtract, type Vec } from "../../../shared/math/vec.ts";
import { angleOf, atAngle } from "../frame.ts";
import type { Layer } from "../layer.ts";
import { drawShadow } from "../looks/glows.ts";
import type { Segment } from "../looks/species/anatomy.ts";
import { pieceOf } from "../paper/cutouts.ts";
import { memoize } from "../paper/picture.ts";
import { ease, wave } from "./motion.ts";
import type { Pose } from "./pose.ts";

/** Lengths of the body, as shares of its length at rest. */
const STRETCH = { longest: 1.3, bunched: 0.74 };
/** The trail is laid by the neck, this far ahead of the creature's middle. */
const NECK = 18;

const segmentPiece = memoize(({ cutout }: Segment) => pieceOf(cutout));

const SPACING = 4;
/** Enough for the longest worm at full stretch. */
const MAX_POINTS = 48;

/** The way that a worm's head has come, for its body to follow. */
class Trail {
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

/** The segments behind a worm's head. */
export class WormBody {
  private trail: Trail | null = null;
  private stretch = 1;
  private crawled = 0;
  private readonly tailFirst: Segment[];
  private readonly length: number;

  constructor(segments: readonly Segment[]) {
    this.tailFirst = [...segments].reverse();
    this.length = NECK - (this.tailFirst[0]?.x ?? 0);
  }

  /** `heading` is free of the pose's shaking, which would reel the whole body in. */
  follow(pose: Pose, heading: number, activity: string, elapsed: number): void {
    const facing = atAngle(heading);
    const neck = advance(pose.at, facing, NECK * pose.scale);
    this.trail ??= new Trail(neck, facing);
    const moved = distance(neck, this.trail.behindHead(0)) / pose.scale;
    this.trail.extendTo(neck);
    this.crawled += moved;
    // The tail stays put while the head reaches forward.
    if (activity === "stretching") this.stretch = Math.min(STRETCH.longest, this.stretch + moved / this.length);
    else this.stretch = ease(this.stretch, activity === "dragging" ? STRETCH.bunched : 1, 6, elapsed);
  }

  /** `writhe` throws the segments from side to side. */
  draw(layer: Layer, shadows: Layer, pose: Pose, writhe: number, seconds: number): void {
    const { trail, stretch } = this;
    if (!trail) return;
    for (const [index, segment] of this.tailFirst.entries()) {
      const behind = (NECK - segment.x) * stretch * pose.scale;
      const at = trail.behindHead(behind);
      const heading = angleOf(subtract(trail.behindHead(Math.max(0, behind - 6)), trail.behindHead(behind + 6)));
      const ripple = 0.14 * Math.sin(this.crawled * 0.25 + index * 1.7) + writhe * wave(seconds, 3, index * 1.2);
      if (index % 2 === 0) drawShadow(shadows, at, 13 * pose.scale, 0, pose.alpha);
      pose.draw(layer, segmentPiece(segment), at, heading + ripple, Math.max(1, stretch), stretch ** -0.4);
    }
  }
}
