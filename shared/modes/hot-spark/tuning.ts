/** Lengths are in world units, and speeds are multiples of a plain walk. */
export const sparkTuning = {
  seconds: 45,
  /** When each round's sparks pop. The last leaves a moment to laugh before the bell. */
  popSeconds: [10, 19.5, 27, 34, 43.5],
  /** A pop takes a share of its holder's points, so it hurts a leader most. */
  popShare: 0.5,
  playersPerSpark: 4,
  /** After a pop the web is quiet for a moment, and then the next sparks fall. */
  lullSeconds: 1,
  fallSeconds: 1.1,
  /** No spark is dealt with less fuse than this. */
  leastFuseSeconds: 4,
  /** A holder runs faster still for this long before the pop. */
  panicSeconds: 3,
  speed: { everyone: 1.3, holding: 1.45, panicking: 1.75, fumbling: 0.15, dashing: 2.2 },
  pass: {
    /** A spark flares up while it is held, and so reaches farther for whoever is struggling. */
    reach: [72, 170],
    flareSeconds: 3,
    assistedReachFactor: 1.3,
    /** The catcher can neither run nor pass for this long, which is everyone else's head start. */
    fumbleSeconds: 0.55,
    passerSafeSeconds: 1.3,
  },
  dash: { seconds: 0.4, everySeconds: 2 },
  blast: { radius: 260, flingLength: 520 },
} as const;
