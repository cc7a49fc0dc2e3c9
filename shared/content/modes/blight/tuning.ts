export const blightTuning = {
  /** For each number of players: how many times the pests, the sources' toughness and the trickle of one. */
  scale: [
    [1, 1],
    [2, 1.6],
    [4, 2.5],
    [8, 3.5],
    [16, 4.6],
  ],
  speedFactor: 1.35,

  cell: { maxAcross: 250 },

  towers: {
    spitter: { range: 300, reloadSeconds: 1.1 },
    rapid: { range: 300, reloadSeconds: 0.65 },
    sky: { range: 430, reloadSeconds: 0.45 },
  },
  shot: { speed: 620, radius: 8 },
  /** Mould this near a tower is shot before the source is. */
  selfDefenceRange: 150,

  /** `bite` is the share of a strand that it chews through each second at a wall; `harm` the share of the nest. */
  pests: {
    mite: { health: 1, speed: 68, radius: 15, bite: 0.006, harm: 0.02, crumbChance: 0.14 },
    midge: { health: 1, speed: 90, radius: 15, bite: 0, harm: 0.025, crumbChance: 0.14 },
    slug: { health: 9, speed: 38, radius: 28, bite: 0.04, harm: 0.1, crumbChance: 0.8 },
    mortar: { health: 7, speed: 34, radius: 30, bite: 0.02, harm: 0.06, crumbChance: 0.8 },
  },
  crawling: {
    /** How far to either side of its route a pest may walk. */
    spread: 26,
    /** It stops this far short of a wall, so that a swarm is a crowd and not a heap. */
    queue: [14, 70],
    /** A tower's side is chewed for this long in passing. */
    passingSeconds: 2.5,
  },
  slug: { dodgeEverySeconds: 2.2, dodgeWidth: 46, dodgeSpeed: 260 },
  mortar: { range: 520, reloadSeconds: 6, shells: 4 },
  shell: { flightSeconds: 3.2, radius: 18, blastRadius: 75, wear: 0.55, harm: 0.04 },

  swarm: {
    firstSeconds: 14,
    everySeconds: 20,
    /** A swarm leaves its source over about this long. */
    fileSeconds: 5,
    /** Swarms grow by this share of the first each minute. */
    growthPerMinute: 0.28,
  },

  source: { radius: 75, toughness: 42, burstCells: 34, cellsPerSecond: 0.8 },
  mould: {
    cellSize: 48,
    /** Of a strand, and of the nest, each second. */
    bite: 0.25,
    harm: 0.01,
    /** A spider can run through it, but not stay. */
    poisonSeconds: 2.5,
    /** Cut off from its source, each cell dies with this chance each second. */
    witherChance: 0.35,
  },

  nest: { radius: 95, strikeRadius: 560 },
  /** Walking mends this share of a strand each second. */
  mendRate: 2,
  dismantleSeconds: 1.5,
  trickleSeconds: 8,
  crumb: { staySeconds: 30, most: 40, reach: 22 },
  amber: { mineSeconds: 3, reach: 55, regrowSeconds: 50 },
  fog: { clearRadius: 400 },
  mostStains: 240,
} as const;
