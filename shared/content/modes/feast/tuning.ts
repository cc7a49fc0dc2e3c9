export const feastTuning = {
  /** The frame's margins, as shares of the field. The top one leaves room for the scores. */
  margins: { side: 0.045, top: 0.135, bottom: 0.06 },
  lengths: {
    short: { targetPerPlayer: 25, timeLimitSeconds: 300 },
    normal: { targetPerPlayer: 40, timeLimitSeconds: 480 },
    long: { targetPerPlayer: 60, timeLimitSeconds: 720 },
  },
  target: {
    /** A player with a helping hand adds only this share of the usual target. */
    helpedShare: 0.6,
    lowestShare: 0.5,
    /** With more teams than this, each death lowers targets by less than 1. */
    fullDropUpToTeams: 4,
  },
  arrivals: {
    secondsPerPlayer: 10,
    minAlivePerPlayer: 1,
    maxAlivePerPlayer: 3,
    minAlive: 4,
    /** A bug this far from every spider and home is far enough. */
    elbowRoom: 300,
  },
  relief: {
    maxPoints: 1,
    /** A spider has something to catch if it can eat a bug this near. */
    preyRange: 400,
    everySeconds: 10,
    distanceFromHome: 110,
  },
} as const;
