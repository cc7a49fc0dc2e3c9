import type { Grid } from "./grid.ts";
import { boxAround } from "./rect.ts";
import { distanceToSegment } from "./segment.ts";
import type { Vec } from "./vec.ts";

/** A place at which smell is measured. */
export interface Sample extends Vec {
  readonly index: number;
}

/** A smell that is strongest along a segment, and fades to nothing at `radius` from it. */
export interface Cloud {
  readonly from: Vec;
  readonly to: Vec;
  readonly radius: number;
  readonly strength: number;
}

export const cloudAt = (at: Vec, radius: number, strength = 1): Cloud => ({ from: at, to: at, radius, strength });

export const strengthOf = ({ from, to, radius, strength }: Cloud, point: Vec): number =>
  strength * Math.max(0, 1 - distanceToSegment(from, to, point) / radius);

/** One smell's strength over a set of samples, which may lie along a web or cover an open field. */
export class SmellMap {
  private readonly strengths: Float64Array;

  constructor(
    count: number,
    private readonly samples: Grid<Sample>,
  ) {
    this.strengths = new Float64Array(count);
  }

  at({ index }: Sample): number {
    return this.strengths[index] ?? 0;
  }

  get strongest(): number {
    return Math.max(...this.strengths);
  }

  set({ index }: Sample, strength: number): void {
    this.strengths[index] = strength;
  }

  add(sample: Sample, strength: number): void {
    this.set(sample, this.at(sample) + strength);
  }

  /** Where clouds overlap the strongest counts, so that many faint ones never add up to a strong one. */
  spread(cloud: Cloud): void {
    for (const sample of this.samples.query(boxAround(cloud.from, cloud.to, cloud.radius))) {
      this.set(sample, Math.max(this.at(sample), strengthOf(cloud, sample)));
    }
  }
}
