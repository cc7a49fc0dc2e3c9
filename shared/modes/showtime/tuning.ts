export const showTuning = {
  /** The spiders' web is the rigging, and the play is on the stage below it. */
  rigging: { left: 108, top: 200, right: 2292, bottom: 412 },
  stage: { left: 300, top: 440, right: 2100, bottom: 1200 },

  /** Each row is for a number of directors. The star and the house expect more of a bigger company. */
  company: {
    /** The share of a wave's bugs that follow its leader. */
    tailShare: [
      [1, 1],
      [2, 0.7],
      [4, 0.45],
      [16, 0.15],
    ],
    reloadSeconds: [
      [1, 0.9],
      [2, 1.2],
      [4, 1.7],
      [16, 3.2],
    ],
    /** The spotlight's radius on gold hearts. A shot takes over a second from its edge, which gives the star time to dodge. */
    wideSpotlight: [
      [1, 400],
      [4, 400],
      [16, 520],
    ],
    pollenPerLife: [
      [1, 1],
      [2, 2],
      [4, 2],
      [16, 3],
    ],
    /** The gauge would rest at 1 with this much menace on stage. */
    fullMenace: [
      [1, 14],
      [2, 17.5],
      [4, 29],
      [16, 84],
    ],
    /** This much applause brings on the boss. */
    applause: [
      [1, 150],
      [2, 210],
      [4, 305],
      [16, 480],
    ],
    sparks: [
      [1, 1],
      [2, 2],
      [4, 3],
      [16, 7],
    ],
    bossReloadSeconds: [
      [1, 0.7],
      [4, 2.2],
      [16, 7],
    ],
  },

  /** A spider with no bug flies on its thread. */
  thread: { speed: 540, swingFactor: 2.2, swingSeconds: 0.25, betweenSwingsSeconds: 1.2 },
  /** An assisted spider reaches this many times as far, for everything. */
  assistedReach: 1.6,
  sacs: { perPlayer: 1, spare: 4, most: 14, ripenSeconds: 2, reach: 75 },
  /** A leading bug has `extraHealth`, so that a ride is not over as soon as it has begun. */
  ride: { speed: 360, seconds: 9, extraHealth: 5, windUpSeconds: 0.4 },
  narrowSpotlight: 250,
  pollen: {
    flowers: [
      { x: 215, y: 960 },
      { x: 2185, y: 960 },
    ],
    pickReach: 110,
    feedReach: 120,
  },
  /** A press is a vote to fire for this long. */
  eagerSeconds: 1,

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
    /** With no more lives than this it is on the edge, where the show is won. */
    edgeLives: 2,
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
  scores: { pollen: 10, kill: 50, graze: 30 },
  drops: { powerEveryKills: 20, bombEveryKills: 70, fallSpeed: 150 },

  mood: {
    /** The gauge runs from 0 to 1, and follows what is on stage this slowly. */
    lagSeconds: 2.2,
    boredBelow: 0.2,
    overwhelmedAbove: 0.75,
    /** A wave has no more followers than would bring the gauge to this, so there is always room for one more rider. */
    fullStage: 0.55,
    patienceSeconds: 18,
    /** Patience comes back this many times as fast as it goes. */
    forgiveness: 0.6,
  },
  /** What the house claps for, while the star is in flow. */
  applause: { kill: 0.7, graze: 1.6, feed: 1, edgeFactor: 2 },

  boss: {
    health: 150,
    /** The star meets it with at least this many lives, so that there is always one to shoot off. */
    starLives: 3,
    /** It shakes sparks from the rigging, which only its parts can stop. They swell for less long as it weakens. */
    sparkSeconds: { first: 2.4, last: 1.3 },
    partSpeed: 480,
    partRadius: 52,
    bodyRadius: 150,
    /** Parts stay this near the body, which drifts after them. */
    tether: 620,
    entranceSeconds: 2.5,
    /** The lowest that it may fly, as a share of the stage. */
    floor: 0.5,
  },

  /** The first show has no way to win. Its star starts sharp, so that everyone gets a go, and then tires. */
  coldOpen: { seconds: 27, firstSafeSeconds: 6, tiringSeconds: 1.5, flaggingSeconds: 14 },
  /** The curtain falls at `seconds`, and the last `warningSeconds` are counted down. */
  curtain: { seconds: 135, warningSeconds: 20 },
} as const;
