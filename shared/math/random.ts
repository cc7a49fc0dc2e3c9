import { heading } from "./angle.ts";
import { lastOf, lerp, sumOf } from "./scalar.ts";
import type { Vec } from "./vec.ts";

/** Plain data, so that it is saved and hashed with whatever holds it. */
export interface Random {
  state: number;
}

export type Range = readonly [low: number, high: number];

export const createRandom = (seed: number): Random => ({ state: seed | 0 });

/** From 0 up to 1: a Weyl sequence through the MurmurHash3 finaliser, so near seeds share nothing. */
export function nextRandom(random: Random): number {
  random.state = (random.state + 0x9e3779b9) | 0;
  let bits = Math.imul(random.state ^ (random.state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x1_0000_0000;
}

export const between = (random: Random, [low, high]: Range): number => lerp(low, high, nextRandom(random));

export const chance = (random: Random, probability: number): boolean => nextRandom(random) < probability;

export const randomDirection = (random: Random): Vec => heading(between(random, [0, 360]));

export function pickWeighted<T>(random: Random, items: readonly T[], weight: (item: T) => number): T {
  let remaining = nextRandom(random) * sumOf(items, weight);
  for (const item of items) {
    remaining -= weight(item);
    if (remaining < 0) return item;
  }
  const last = lastOf(items);
  if (last === undefined) throw new Error("Cannot pick from an empty list");
  return last;
}

export const pick = <T>(random: Random, items: readonly T[]): T => pickWeighted(random, items, () => 1);

export const shuffled = <T>(random: Random, items: readonly T[]): T[] =>
  items
    .map((item) => ({ item, rank: nextRandom(random) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ item }) => item);
