export const blightTuning = {
  /** Each row is [players, factor]. The factor multiplies swarms, the sources' toughness and the nest's free points. */
  partyScale: [
    [1, 1],
    [2, 1.6],
    [4, 2.5],
    [8, 3.5],
    [16, 4.6],
  ],
  /** A small party meets less vigour, because one player cannot be on two fronts, however small those are. */
  vigourByPlayers: [
    [1, 0.42],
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

  /** `bite` is the share of a strand that a pest chews each second, and `harm` is the share of the nest that it takes. */
  pests: {
    mite: { health: 1, speed: 68, radius: 15, bite: 0.005, harm: 0.011, crumbChance: 0.07 },
    midge: { health: 1, speed: 90, radius: 15, bite: 0, harm: 0.012, crumbChance: 0.07 },
    slug: { health: 9, speed: 38, radius: 28, bite: 0.04, harm: 0.1, crumbChance: 0.8 },
    mortar: { health: 7, speed: 34, radius: 30, bite: 0.02, harm: 0.06, crumbChance: 0.8 },
  },
  crawling: {
    /** A pest may walk this far to either side of its route. */
    spread: 26,
    /** A pest stops this far short of a wall, so that a swarm is a crowd and not a heap. */
    queue: [14, 70],
    /** A tower's side is chewed for this long in passing. */
    passingSeconds: 2.5,
  },
  slug: { dodgeEverySeconds: 2.2, dodgeWidth: 46, dodgeSpeed: 260 },
  mortar: { range: 520, reloadSeconds: 6, shells: 4 },
  shell: { flightSeconds: 3.2, radius: 18, blastRadius: 75, wear: 0.55, harm: 0.04 },

  /** Swarms, and sources that wake later, grow by this share of the first each minute. */
  growthPerMinute: 0.45,
  /** Late pests toughen ever faster, doubling in the first `rampSeconds`, so that no siege goes on for ever. */
  toughening: { afterSeconds: 270, rampSeconds: 30 },
  swarm: {
    firstSeconds: 14,
    everySeconds: 20,
    /** A swarm leaves its source over about this long. */
    fileSeconds: 3.5,
  },

  source: { radius: 75, toughness: 55, burstCells: 60, cellsPerSecond: 1.7 },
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

  nest: { radius: 95, strikeRadius: 560 },
  /** Walking mends this share of a strand each second. */
  mendRate: 2,
  dismantleSeconds: 1.5,
  trickleSeconds: 8,
  crumb: { staySeconds: 30, most: 40, reach: 22 },
  amber: { mineSeconds: 3, reach: 55, regrowSeconds: 50 },
  fog: { clearRadius: 360 },
  mostStains: 240,
} as const;
