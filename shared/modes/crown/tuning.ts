/** Lengths are in world units. */
export const crownTuning = {
  seconds: 45,
  /** For this long at the end, a crown pays double. */
  doubleSeconds: 12,
  playersPerCrown: 4,
  /** A crown that nobody fetches goes to whoever is nearest, so that no game ends without a score. */
  looseSeconds: 6,
  speedFactor: 1.15,
  /** Whoever trails by this many points gets all the help that there is. */
  farBehind: 12,
  /** A crown pays more to a thief who was behind, up to this many points a second. */
  mostWorth: 4,
  /** The reach is wider for whoever is behind. */
  pounce: { reach: [60, 160], assistedReachFactor: 1.3 },
  /** A thief springs off its victim's head, which takes the crown out of the heap. */
  bounce: { lengths: [300, 520], leaning: 0.5, crownSpacing: 800 },
  /** A steal nudges the heap apart. */
  scatterRadius: 170,
  /** It counts from the steal, and so covers the bounce. */
  thiefSafeSeconds: 1.3,
  victimRestSeconds: 1.2,
  /** A crown grows heavy, and its wearer walks slower and rests longer after each jump. */
  weight: { fullAfterSeconds: 6, restSeconds: [0.8, 2.4], speedFactors: [1, 0.85, 0.7, 0.55] },
} as const;
