export const blightTuning = {
  /** Each row is [players, factor]. The factor multiplies swarms, the sources' toughness and the team's silk. */
  partyScale: [
    [1, 1],
    [2, 1.7],
    [4, 2.8],
    [8, 4.6],
    [16, 7],
  ],
  /** A small party meets less vigour, because one player cannot be on two fronts, however small those are. */
  vigourByPlayers: [
    [1, 0.45],
    [2, 0.7],
    [4, 1],
    [16, 1.1],
  ],
  speedFactor: 1.35,

  cell: { maxAcross: 250 },

  towers: {
    spitter: { range: 330, reloadSeconds: 1.5 },
    rapid: { range: 330, reloadSeconds: 1 },
    sky: { range: 460, reloadSeconds: 0.45 },
  },
  /** A smaller triangle reaches less far, down to `share` of the range, so that slivers are a poor buy. */
  cramped: { underArea: 7000, share: 0.55 },
  shot: { speed: 620, radius: 8 },
  /** Mould this near a tower is shot before the source is. */
  selfDefenceRange: 150,

  stomp: {
    reach: 85,
    restSeconds: 0.3,
    /** The button stays a stomp for this long after the last pest, so that one tap too many is not a jump. */
    lingerSeconds: 0.5,
    hitsPerSilk: 10,
    /** A stomp is worth this many beside a teammate who has just stomped. */
    together: { hits: 2, reach: 200, seconds: 1.2 },
  },

  /** Each second, a pest chews `bite` of a strand, or gnaws `harm` of the nest. */
  pests: {
    mite: { health: 1, speed: 88, radius: 15, bite: 0.012, harm: 0.004 },
    midge: { health: 1, speed: 105, radius: 15, bite: 0, harm: 0.005 },
    slug: { health: 12, speed: 50, radius: 28, bite: 0.04, harm: 0.03 },
    mortar: { health: 9, speed: 42, radius: 30, bite: 0.02, harm: 0.02 },
    queen: { health: 1, speed: 80, radius: 42, bite: 0, harm: 0.04 },
  },
  queen: {
    /** Each row is [players, the hits that she takes at a vigour of 1]. */
    toughness: [
      [1, 120],
      [2, 560],
      [4, 1215],
      [16, 3380],
    ],
    risingSeconds: 2,
    brood: { count: 1.5, everySeconds: 4 },
    /** The nest's strike takes this share of her health. */
    struckShare: 0.15,
  },
  crawling: {
    /** A pest may walk this far to either side of its route. */
    spread: 36,
    /** A pest stops this far short of a wall, so that a swarm is a crowd and not a heap. */
    queue: [14, 70],
    /** A tower's side is chewed for this long in passing. */
    passingSeconds: 1.2,
  },
  slug: { dodgeEverySeconds: 2.2, dodgeWidth: 46, dodgeSpeed: 260 },
  mortar: { range: 520, reloadSeconds: 6, shells: 4 },
  shell: { flightSeconds: 3.2, radius: 18, blastRadius: 75, wear: 0.55, harm: 0.04 },

  /** Swarms, and sources that wake later, grow by this share of the first each minute. */
  growthPerMinute: 0.45,
  swarm: {
    everySeconds: 16,
    /** Each swarm takes this share of its source's health, so that no siege goes on for ever. */
    cost: 0.125,
    /** A source's first swarm is this many times as large. */
    surge: 2,
    /** A source that is awake from the start has a larger one still, which is already `seconds` from the nest. */
    opening: {
      seconds: 5,
      /** Each row is [players, times as large]. A crowd starts side by side, and stomps all the faster. */
      size: [
        [4, 3.5],
        [16, 6.5],
      ],
    },
    /** A swarm leaves its source over about this long. */
    fileSeconds: 2.8,
  },

  /** When no source is left awake, the next wakes within `lullSeconds`. */
  source: { radius: 75, toughness: 38, burstCells: 60, cellsPerSecond: 1.1, lullSeconds: 4 },
  mould: {
    cellSize: 48,
    /** Each second, mould eats these shares of a strand and of the nest. */
    bite: 0.25,
    harm: 0.01,
    /** A spider can run through mould, but not stay. */
    poisonSeconds: 2.5,
    /** Cut off from its source, each cell dies with this chance each second. */
    witherChance: 0.35,
  },

  /** Once it has been left alone for `calmSeconds`, the nest mends `mendRate` of itself each second. */
  nest: { radius: 95, strikeRadius: 560, calmSeconds: 4, mendRate: 0.007 },
  /** Walking mends this share of a strand each second. */
  mendRate: 2,
  dismantleSeconds: 1.5,
  trickleSeconds: 8,
  amber: { mineSeconds: 3, reach: 55, regrowSeconds: 50 },
  fog: { clearRadius: 360 },
  mostStains: 240,
} as const;
