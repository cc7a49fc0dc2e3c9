import { clamp, lerp } from "../../../shared/math/scalar.ts";
import { cross, distance, subtract, type Vec, vec } from "../../../shared/math/vec.ts";
import type { Layer } from "../layer.ts";
import type { Leg } from "../looks/species/anatomy.ts";
import { type Piece, pieceOf } from "../paper/cutouts.ts";
import { memoize } from "../paper/picture.ts";
import type { Pose } from "./pose.ts";

const BENDS = 6;
/** A leg pulls in to this share of its span at rest. */
const TIGHTEST = 0.62;
/** Past straight, a leg stretches like rubber by this much, and then its foot slides. */
const MAX_STRETCH = 1.15;

/**
 * A two-bone leg, solved beforehand for a few spans from hip to foot.
 * So a leg is one sprite and not two, and its knee has no seam.
 */
export class Bones {
  private readonly shortest: number;
  private readonly longest: number;
  private readonly bends: { readonly span: number; readonly piece: Piece }[];

  constructor({ hip, knee, foot, paint }: Leg) {
    const thigh = distance(hip, knee);
    const shin = distance(knee, foot);
    const kneeSide = cross(subtract(foot, hip), subtract(knee, hip)) < 0 ? -1 : 1;
    this.shortest = Math.max(TIGHTEST * distance(hip, foot), Math.abs(thigh - shin) + 1);
    this.longest = 0.99 * (thigh + shin);
    this.bends = Array.from({ length: BENDS }, (_, bend) => {
      const span = lerp(this.shortest, this.longest, bend / (BENDS - 1));
      const along = (thigh * thigh - shin * shin + span * span) / (2 * span);
      const joint = vec(along, kneeSide * Math.sqrt(thigh * thigh - along * along));
      return { span, piece: pieceOf(paint(vec(0, 0), joint, vec(span, 0))) };
    });
  }

  draw(layer: Layer, pose: Pose, hip: Vec, foot: Vec, side: number): void {
    const span = clamp(distance(hip, foot) / pose.scale, this.shortest, this.longest * MAX_STRETCH);
    const share = Math.min(1, (span - this.shortest) / (this.longest - this.shortest));
    const bend = this.bends[Math.round(share * (BENDS - 1))];
    if (bend) pose.draw(layer, bend.piece, hip, Math.atan2(foot.y - hip.y, foot.x - hip.x), span / bend.span, side);
  }
}

export const bonesOf = memoize((leg: Leg) => new Bones(leg));
