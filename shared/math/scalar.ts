export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** For numbers that a world holds in their thousands. Short ones are much quicker to save and to send. */
export const shortened = (value: number): number => Math.round(value * 1000) / 1000 + 0;

export function sumOf<T>(items: Iterable<T>, value: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}

/** Safari 15 has no `at`. */
export const lastOf = <T>(items: readonly T[]): T | undefined =>
  items.length > 0 ? items[items.length - 1] : undefined;

/** The first item with the lowest score. */
export function lowest<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = Infinity;
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore < bestScore) {
      best = item;
      bestScore = itemScore;
    }
  }
  return best;
}

/** The first item with the highest score. */
export const highest = <T>(items: Iterable<T>, score: (item: T) => number): T | undefined =>
  lowest(items, (item) => -score(item));

/** Every item that shares the highest score. */
export function tiedForHighest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const best = Math.max(...items.map(score));
  return items.filter((item) => score(item) === best);
}
