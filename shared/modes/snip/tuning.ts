/** Lengths are in world units, and speeds in u/s. */
export const snipTuning = {
  seconds: 45,
  /** An upset is a drop of someone who is ahead of the wasp. */
  points: { drop: 2, upset: 8, last: 3 },
  scissors: {
    /** Every strand this near is cut. */
    bite: 45,
    holeSeconds: 1.2,
    /** A jump with less than this to spare is a narrow escape. */
    narrowSeconds: 0.3,
  },
  /** Warnings are multiplied by these under a spider that is this many points behind the average, or ahead of it. */
  handicap: { behind: 2.4, ahead: 0.4, points: 6 },
  wild: {
    everySeconds: [2.2, 3.4],
    /** They wait while this many scissors are open, or a crowd could not be read. */
    mostOpen: 4,
    /** The warning shortens through a wave, so that every wave ends. */
    warning: { first: 1.8, last: 0.5, overSeconds: 11 },
  },
  wasp: {
    fallSeconds: 0.9,
    /** It rises from this far below where it fell. */
    fallDepth: 220,
    speed: 400,
    reach: 135,
    assistedReach: 220,
    warningSeconds: 1.1,
    restSeconds: 0.4,
  },
} as const;
