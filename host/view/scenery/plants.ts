// Plants that more than one scene grows. Each stands on the origin and grows upwards.

import { TURN } from "../../../shared/math/angle.ts";
import { between, type Random } from "../../../shared/math/random.ts";
import { type Vec, vec, ZERO } from "../../../shared/math/vec.ts";
import type { Pen } from "../paper/picture.ts";
import { oval, type Pose, placed, stroke } from "../paper/strokes.ts";
import { blob, clipped, cut, fill, LIGHT, puff } from "./shapes.ts";

/** 50 long, and creased so that one half catches the light. */
export function paintLeaf(pen: Pen, at: Vec, pose: Pose, colour: string): void {
  placed(pen, at, pose, () => {
    cut(pen, "M0 0C-19-10-17-34 0-50C17-34 19-10 0 0Z", colour, 2.5);
    fill(pen, "M0 0C-19-10-17-34 0-50Z", LIGHT);
  });
}

/** A curved stem with pairs of leaves, about 170 long. */
export function paintFrond(pen: Pen, at: Vec, pose: Pose, colour: string): void {
  const pairs = 6;
  placed(pen, at, pose, () => {
    stroke(pen, "M0 0Q0-75 36-150", colour, 4);
    const leaves = new Path2D();
    const leaf = new Path2D("M0 0C-14-10-12-34 0-50C12-34 14-10 0 0Z");
    for (let pair = 1; pair <= pairs; pair++) {
      const share = pair / pairs;
      for (const spread of pair === pairs ? [-50, 0, 50] : [-62, 62]) {
        const joint = new DOMMatrix().translate(36 * share * share, -150 * share);
        leaves.addPath(leaf, joint.rotate(spread + 26 * share).scale(1.15 - 0.6 * share));
      }
    }
    cut(pen, leaves, colour, 3);
  });
}

export function paintFern(pen: Pen, at: Vec, size: number, [back, front]: readonly [string, string]): void {
  for (const facing of [1, -1]) paintFrond(pen, at, { size, facing, turn: facing > 0 ? 0.1 : 0.3 }, back);
  for (const facing of [1, -1]) paintFrond(pen, at, { size: size * 0.85, facing, turn: 0.9 }, front);
}

export function paintTuft(pen: Pen, at: Vec, pose: Pose, colour: string): void {
  const blades = "M-13 0Q-15-16-27-28Q-10-24-5-10Q-7-30 1-46Q8-28 6-10Q12-26 27-33Q16-17 14 0Z";
  placed(pen, at, pose, () => fill(pen, blades, colour));
}

/** Seen from above, 20 in radius. */
export function paintFlower(pen: Pen, at: Vec, pose: Pose, colour: string, heart = "#f6c453"): void {
  const petals = new Path2D();
  for (let petal = 0; petal < 5; petal++) {
    const angle = (petal / 5) * TURN;
    petals.addPath(oval(11 * Math.cos(angle), 11 * Math.sin(angle), 9.5, 7.5, angle));
  }
  placed(pen, at, pose, () => {
    cut(pen, petals, colour, 3);
    fill(pen, oval(0, 0, 5.5), heart);
  });
}

/** A flower in a ring of leaves. */
export function paintPosy(pen: Pen, random: Random, at: Vec, size: number, colour: string, green: string): void {
  const turn = between(random, [0, TURN]);
  for (const spread of [0, 1.1, 3.4]) paintLeaf(pen, at, { size: size * 0.8, turn: turn + spread }, green);
  paintFlower(pen, at, { size, turn }, colour);
}

/** A round-headed tree, about 170 tall. */
export function paintRoundTree(
  pen: Pen,
  random: Random,
  at: Vec,
  size: number,
  [bark, leaves, sunlit]: readonly [string, string, string],
): void {
  placed(pen, at, { size }, () => {
    fill(pen, oval(12, 0, 52, 8), "#3b243312");
    const crown = puff(random, vec(0, -108), 72, 62, 10);
    fill(pen, crown, leaves);
    clipped(pen, crown, () => fill(pen, puff(random, vec(-18, -128), 66, 54, 10), sunlit));
    fill(pen, "M-13 2Q-6-22-8-48L-27-78Q-24-83-20-80L-1-60L17-88Q22-89 23-84L8-50Q6-20 13 2Z", bark);
  });
}

export function paintStone(pen: Pen, random: Random, at: Vec, radius: number, colour: string): void {
  placed(pen, at, {}, () => {
    cut(pen, blob(random, ZERO, radius, radius * 0.8), colour);
    fill(pen, blob(random, vec(-radius * 0.16, -radius * 0.22), radius * 0.62, radius * 0.42), LIGHT);
  });
}
