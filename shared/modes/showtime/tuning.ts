export const showTuning = {
  /** The spiders' web is the rigging, and the play is on the stage below it. */
  rigging: { left: 108, top: 200, right: 2292, bottom: 412 },
  stage: { left: 300, top: 440, right: 2100, bottom: 1200 },
  speedFactor: 1.6,

  sacs: { perPlayer: 1, spare: 5, most: 16, ripenSeconds: 2.5, reach: 70, maxShift: 420, shiftSpeed: 620 },
  /** Each row is for a number of players. A lone director has to walk between sacs as well. */
  cooldownSeconds: [
    [1, 0.8],
    [2, 2.8],
    [4, 5.2],
    [16, 10],
  ],
  /** Whoever has lately done more than their share waits longer in proportion, so that one guest does not swamp the star. */
  hogging: { memorySeconds: 14, steepness: 5, mostFactor: 8, quietBelow: 0.45 },
  /** Waits pass this many times as fast while the star is bored, so that guests who wander off leave no gap. */
  hurryWhenBored: 3,
  /** A big party's waves are thinner, so that each player still gets a turn often. A lone player's are thicker. */
  waveShare: [
    [1, 1.3],
    [2, 1.1],
    [4, 1],
    [16, 0.42],
  ],

  /** `menace` is how much of the star's attention one takes. */
  waveBugs: {
    gnat: { radius: 24, health: 1, menace: 0.55 },
    wasp: { radius: 30, health: 2, menace: 1.1 },
    beetle: { radius: 40, health: 7, menace: 2 },
    spawner: { radius: 48, health: 11, menace: 2.6 },
    zapper: { radius: 36, health: 5, menace: 2 },
  },
  /** Every attack is shown this long before it comes. */
  warningSeconds: { aimed: 0.5, fan: 0.6, ring: 0.7, hatch: 1, beam: 1.2 },
  bullet: { radius: 10, speed: 270, menace: 0.16 },
  beam: { halfWidth: 20, seconds: 0.7 },

  star: {
    speed: 470,
    hurtRadius: 11,
    reachRadius: 70,
    grazeRadius: 62,
    lives: 5,
    bombs: 2,
    mostBombs: 3,
    mostPower: 3,
    reloadSeconds: 0.17,
    shotSpeed: 950,
    safeSeconds: 2.5,
    /** Two presses within this are a bomb. */
    doubleTapSeconds: 0.35,
    /** This keeps a player who taps to fire from spending every bomb at once. */
    betweenBombsSeconds: 4,
    /** When overwhelmed it takes this many times as long to notice things. */
    panicFactor: 3.5,
  },
  scores: { pollen: 10, kill: 50, graze: 30, perExtraLife: 2200 },
  drops: { pollenChance: 0.5, powerEveryKills: 25, bombEveryKills: 80, fallSpeed: 150 },

  mood: {
    /** The gauge runs from 0 to 1, and follows what is on stage this slowly. */
    lagSeconds: 2.2,
    boredBelow: 0.25,
    overwhelmedAbove: 0.75,
    /** The gauge would rest at 1 with this much menace on stage. */
    fullMenace: 21,
    patienceSeconds: 22,
    /** Patience comes back this many times as fast as it goes. */
    forgiveness: 0.6,
  },
  /** Kills and grazes in flow add thrill, which takes at least `leastSeconds` to fill the boss meter. */
  meter: { kill: 0.007, graze: 0.005, mostThrill: 0.05, leastSeconds: 100 },

  boss: {
    health: 230,
    /** Each row gives a number of parts, and how often each of them may fire. */
    reloadSeconds: [
      [1, 0.55],
      [4, 1.9],
      [16, 6],
    ],
    partSpeed: 330,
    partRadius: 52,
    bodyRadius: 150,
    /** Parts stay this near the body, which drifts after them. */
    tether: 430,
    entranceSeconds: 2.5,
    /** A press is a vote to fire for this long. */
    eagerSeconds: 1,
    /** The lowest that it may fly, as a share of the stage. */
    floor: 0.42,
  },

  /** The first show has no way to win. Its star starts sharp, so that everyone gets a go, and then tires. */
  coldOpen: { lives: 4, cooldownShare: 0.3, seconds: 75, tiringSeconds: 5 },
  longestSeconds: 300,
} as const;
