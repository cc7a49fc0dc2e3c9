export const feastTuning = {
  /** The frame's margins, as shares of the field. They leave room for the scores above, and a line of teaching below. */
  margins: { side: 0.045, top: 0.135, bottom: 0.105 },
  lengths: {
    short: { targetPerPlayer: 35, timeLimitSeconds: 300 },
    normal: { targetPerPlayer: 60, timeLimitSeconds: 480 },
    long: { targetPerPlayer: 90, timeLimitSeconds: 720 },
  },
  home: { safeRadius: 150, touchRadius: 50 },
  target: {
    lowestShare: 0.5,
    /** With more teams than this, each death lowers targets by less than 1. */
    fullDropUpToTeams: 4,
  },
  arrivals: {
    secondsPerPlayer: 14,
    /** While there are under `minAlivePerPlayer`. Refilling at once would let good players end a match in 2 minutes. */
    sparseSecondsPerPlayer: 11,
    minAlivePerPlayer: 1,
    maxAlivePerPlayer: 3,
    minAlive: 4,
    /** Bugs arrive this far from the other spiders, and this far from every home, where there is room. */
    elbowRoom: 420,
    homeClearance: 190,
    /** From the player served: for a bug that suits their mood, and for any other. */
    nearDistance: 190,
    farDistance: 260,
    /** A species that suits the mood is this many times as likely. */
    moodBias: 3,
    /** A player who has gained nothing for this long gets a snack, and more until they do. */
    snackAfterSeconds: 14,
    snackAgainSeconds: 6,
    snackDistance: 110,
  },
  introductions: { atStart: 2, everySeconds: 25, allWithinSeconds: 150 },
  fortune: {
    memorySeconds: 45,
    queueSecondsPerPoint: 6,
    death: -3,
    closeCall: -1,
    starvedBelow: 4,
    cruisingAbove: 10,
  },
  relief: {
    maxPoints: 1,
    /** A spider has something to catch if it can eat a bug this near. */
    preyRange: 400,
    everySeconds: 10,
    distanceFromHome: 110,
  },
} as const;
