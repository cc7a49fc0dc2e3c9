export const feastTuning = {
  /** The frame's margins, as shares of the field. They leave room for the scores above, and a line of teaching below. */
  margins: { side: 0.045, top: 0.15, bottom: 0.125 },
  lengths: {
    short: { targetPerPlayer: 35, timeLimitSeconds: 300 },
    normal: { targetPerPlayer: 60, timeLimitSeconds: 480 },
    long: { targetPerPlayer: 90, timeLimitSeconds: 720 },
  },
  home: { safeRadius: 150, touchRadius: 50 },
  /** With assist, a spider at rest sends a point home this often. Carrying a load there is quicker, for those who can. */
  restingSecondsPerPoint: 1,
  target: {
    lowestShare: 0.5,
    /** With more teams than this, each death lowers targets by less than 1. */
    fullDropUpToTeams: 4,
  },
  pounce: {
    /** A landing this near a rival is on them. */
    radius: 80,
    /** It knocks off half of their points, and at most this many. */
    mostPoints: 4,
    /** The victim is safe for long enough to get away, and the pouncer for long enough not to be eaten on the spot. */
    victimSafeSeconds: 4,
    pouncerSafeSeconds: 1.5,
  },
  crown: {
    /** A catch banks this many points for the catcher. Anyone can pounce, so that pays less. */
    bounty: { pounce: 1, meal: 3 },
    /** Nobody wears it until they have banked this share of their target. */
    fromProgress: 0.1,
  },
  coin: { flightSeconds: 0.6, lastsSeconds: 12, scatter: [90, 170] },
  prize: {
    points: 7,
    firstSeconds: 10,
    warningSeconds: 5,
    lastsSeconds: 20,
    /** The time from one to the next is this over the number of players, within these limits. */
    secondsPerPlayer: 110,
    everySeconds: [12, 40],
  },
  finale: { fromProgress: 0.65, lastSeconds: 60 },
  catchUp: {
    finale: 2,
    struggling: 3,
    /** A team is struggling while it has earned less than this share of what its rivals have, on average. */
    strugglingBelow: 0.7,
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
