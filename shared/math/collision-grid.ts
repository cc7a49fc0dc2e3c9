import type { Rect } from "./rect.ts";
import { heightOf, widthOf } from "./rect.ts";
import { clamp } from "./scalar.ts";
import type { Vec } from "./vec.ts";
import { distance } from "./vec.ts";

const FINE_SIZE = 32;
/** Fine cells along each side of a coarse one. */
const BLOCK = 4;
const COARSE_SIZE = FINE_SIZE * BLOCK;
const NONE = -1;

/**
 * Finds moving points quickly: a fine grid, with a coarse one on top by which empty regions are skipped.
 * Watchers subscribe to the coarse cells in their range, and are named only while one of those holds something.
 * Points outside the bounds count as at the edge.
 */
export class CollisionGrid<Item extends Vec, Watcher = never> {
  private items: readonly Item[] = [];
  private readonly columns: number;
  private readonly rows: number;
  /** Each fine cell is a linked list of indices into `items`, so that refilling allocates nothing. */
  private readonly first: Int32Array;
  private next = new Int32Array(0);
  private readonly counts: Uint32Array;
  private occupied: number[] = [];
  private readonly watchers = new Map<number, Watcher[]>();

  constructor(private readonly bounds: Rect) {
    this.columns = Math.floor(widthOf(bounds) / COARSE_SIZE) + 1;
    this.rows = Math.floor(heightOf(bounds) / COARSE_SIZE) + 1;
    this.counts = new Uint32Array(this.columns * this.rows);
    this.first = new Int32Array(this.counts.length * BLOCK * BLOCK).fill(NONE);
  }

  /** Call again once the items have moved. */
  refill(items: readonly Item[]): void {
    for (const coarse of this.occupied) {
      this.counts[coarse] = 0;
      this.first.fill(NONE, coarse * BLOCK * BLOCK, (coarse + 1) * BLOCK * BLOCK);
    }
    this.occupied = [];
    this.items = items;
    if (this.next.length < items.length) this.next = new Int32Array(2 * items.length);
    items.forEach(({ x, y }, index) => {
      const fine = this.fineCell(this.fineColumn(x), this.fineRow(y));
      const coarse = Math.floor(fine / (BLOCK * BLOCK));
      const count = this.counts[coarse] ?? 0;
      if (count === 0) this.occupied.push(coarse);
      this.counts[coarse] = count + 1;
      this.next[index] = this.first[fine] ?? NONE;
      this.first[fine] = index;
    });
  }

  within(centre: Vec, radius: number): Item[] {
    const found: Item[] = [];
    this.visit(centre, radius, (item) => found.push(item));
    return found;
  }

  /** The item within `radius` that scores lowest, which unless `score` is given is the nearest. Infinity rules one out. */
  best(centre: Vec, radius: number, score?: (item: Item, gap: number) => number): Item | undefined {
    let best: Item | undefined;
    let bestScore = Infinity;
    this.visit(centre, radius, (item, gap) => {
      const itemScore = score ? score(item, gap) : gap;
      if (itemScore >= bestScore) return;
      best = item;
      bestScore = itemScore;
    });
    return best;
  }

  subscribe(watcher: Watcher, centre: Vec, radius: number): void {
    this.eachCoarse(centre, radius, (coarse) =>
      this.watchers.set(coarse, [...(this.watchers.get(coarse) ?? []), watcher]),
    );
  }

  unsubscribeAll(): void {
    this.watchers.clear();
  }

  /** Every watcher that has something in range, and some that have something near it. */
  alerted(): Set<Watcher> {
    const alerted = new Set<Watcher>();
    for (const coarse of this.occupied) for (const watcher of this.watchers.get(coarse) ?? []) alerted.add(watcher);
    return alerted;
  }

  private visit(centre: Vec, radius: number, meet: (item: Item, gap: number) => void): void {
    const left = this.fineColumn(centre.x - radius);
    const right = this.fineColumn(centre.x + radius);
    const top = this.fineRow(centre.y - radius);
    const bottom = this.fineRow(centre.y + radius);
    this.eachCoarse(centre, radius, (coarse, firstColumn, firstRow) => {
      if (this.counts[coarse] === 0) return;
      for (let row = Math.max(top, firstRow); row <= Math.min(bottom, firstRow + BLOCK - 1); row++) {
        for (let column = Math.max(left, firstColumn); column <= Math.min(right, firstColumn + BLOCK - 1); column++) {
          for (let at = this.first[this.fineCell(column, row)] ?? NONE; at !== NONE; at = this.next[at] ?? NONE) {
            const item = this.items[at];
            const gap = item ? distance(item, centre) : Infinity;
            if (item && gap <= radius) meet(item, gap);
          }
        }
      }
    });
  }

  private eachCoarse(
    { x, y }: Vec,
    radius: number,
    meet: (coarse: number, firstColumn: number, firstRow: number) => void,
  ): void {
    const left = Math.floor(this.fineColumn(x - radius) / BLOCK);
    const right = Math.floor(this.fineColumn(x + radius) / BLOCK);
    const bottom = Math.floor(this.fineRow(y + radius) / BLOCK);
    for (let row = Math.floor(this.fineRow(y - radius) / BLOCK); row <= bottom; row++) {
      for (let column = left; column <= right; column++) meet(row * this.columns + column, column * BLOCK, row * BLOCK);
    }
  }

  /** The fine cells of one coarse cell are numbered together. */
  private fineCell(column: number, row: number): number {
    const coarse = Math.floor(row / BLOCK) * this.columns + Math.floor(column / BLOCK);
    return coarse * BLOCK * BLOCK + (row % BLOCK) * BLOCK + (column % BLOCK);
  }

  private fineColumn(x: number): number {
    return clamp(Math.floor((x - this.bounds.left) / FINE_SIZE), 0, this.columns * BLOCK - 1);
  }

  private fineRow(y: number): number {
    return clamp(Math.floor((y - this.bounds.top) / FINE_SIZE), 0, this.rows * BLOCK - 1);
  }
}
