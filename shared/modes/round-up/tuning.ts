/** Lengths are in world units on the smallest field, and speeds in u/s. */
export const roundUpTuning = {
  seconds: 45,
  /** Aphids keep within this oval, which funnels them to the pens and leaves room to get behind them. */
  pasture: { across: 800, down: 310 },
  pen: {
    fromCentre: 715,
    radius: 135,
    /** From this far outside it an aphid runs in whoever is there, so that nobody can keep goal. */
    lure: 50,
    /** Aphids that come in less than this apart count as one haul. */
    haulSeconds: 1.2,
  },
  fright: {
    reach: 215,
    speed: 250,
    /** How much a fleeing aphid veers towards its chaser's pen, where running straight away counts 1. */
    veer: 0.45,
    assistedVeer: 0.9,
  },
  /** For each rival a head more than its own, a side's reach and veer grow by these shares. */
  outnumbered: { reach: 0.3, veer: 0.75 },
  flock: {
    size: 4,
    /** A new flock comes when there is room for it among this many. */
    loose: { least: 8, perPlayer: 1 },
    arrivalSeconds: 0.8,
    spread: { across: 170, down: 230 },
    /** It comes down this much nearer the losing side's pen for each point, up to the most. */
    pity: { perPoint: 55, most: 300 },
    /** Aphids keep this far apart, and make for those that are within sight. */
    gap: 76,
    sight: 170,
    ambleSpeed: 30,
  },
  gold: { worth: 5, lastSeconds: 13 },
  trap: { seconds: 4, holdSeconds: 0.8, reelSpeed: 900 },
} as const;
