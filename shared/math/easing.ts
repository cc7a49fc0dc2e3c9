/** Each takes a share of the time, from 0 to 1, to a share of the way. */
export const EASINGS = {
  steady: (time: number): number => time,
  early: (time: number): number => time * (2 - time),
  late: (time: number): number => time * time,
  smooth: (time: number): number => time * time * (3 - 2 * time),
};

export type Easing = keyof typeof EASINGS;
