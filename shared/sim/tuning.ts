const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

export const ticks = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

/** No more of a player's delay is forgiven, or it would pay to feign one. */
export const MOST_DELAY_TICKS = ticks(0.3);

/** The engine's numbers. Lengths are in world units (u), and speeds in u/s. */
export const tuning = {
  field: {
    width: 1920,
    height: 1080,
    /** The field starts to grow above this many players. */
    growsAbovePlayers: 6,
    /** The field reaches `maxGrowth` each way at this many. */
    fullAtPlayers: 16,
    maxGrowth: 1.35,
  },
  web: {
    /** Knots are at least this far apart, so an end that is nearer snaps. */
    knotSpacing: 35,
    minAngleDegrees: 20,
    /** Strands that do not meet stay this far apart, or they would look joined. */
    clearance: 10,
    /** A jump path that is not legal bends up to this far, in steps, to find one that is. */
    maxBendDegrees: 15,
    bendStepDegrees: 2.5,
    /** A jump this close to a strand underfoot is a leap along it. */
    leapDegrees: 10,
    /** The strand budget is one strand for each of these, in u². */
    areaPerStrand: 13_000,
    fraySeconds: 3,
    /** A dead end that nobody has used for this long is reeled in. */
    deadEndSeconds: 2,
    /** A knot between two strands that bend less than this is pulled straight, at this speed. */
    slightKinkDegrees: 25,
    tensionSpeed: 5,
    /** With fewer strands than this share of its budget the web grows back, one strand at a time. */
    leastShareOfBudget: 0.5,
    /** The framework grows back when less than this share of its length is left. */
    leastShareOfFramework: 0.94,
    mendEverySeconds: 1,
    /** Under this share the web grows back faster than a whole party can cut it. */
    threadbareShareOfBudget: 0.35,
    threadbareMendEverySeconds: 0.1,
    /** A jump still ties to a strand that has moved this far during the flight. */
    driftAllowance: 25,
  },
  walk: {
    deadZone: 0.25,
    /** A stick more than this far from a strand does not point at it. It is under 90, so that a tremor moves nothing. */
    pointingDegrees: 84,
    emptySpeed: 180,
    fullSpeed: 126,
    junctionHoldSeconds: 0.175,
    /** A stick this near a turning, and off the straight, has chosen already and is not held. */
    squarelyDegrees: 12,
    /** A spider this near a knot still takes a turning there that the stick clearly points at. */
    lateTurnLength: 30,
    /** A turning ahead wins over one behind from this much farther away. */
    earlyTurnLength: 40,
    /** A stick points clearly at a turning if it fits that better than the strand underfoot by this dot product. */
    lateTurnMargin: 0.35,
    /** Silk that would shut a walker in with this many knots or fewer closes nothing to it. */
    pocketKnots: 6,
  },
  casting: {
    junctionHoldSeconds: 0.3,
    lateTurnLength: 60,
    /** Every creature is slowed, so that less has changed by the time that the picture arrives. */
    speedFactor: 0.8,
    /** Every warning starts this much earlier. */
    extraWarningSeconds: 0.25,
  },
  delay: {
    /** While a picture is on its way, a spider and its target are taken to drift apart this fast. */
    driftSpeed: 360,
  },
  jump: {
    speed: 750,
    lengthPerPoint: 200,
    minLength: 70,
    maxLength: 900,
    cooldownSeconds: 0.8,
    /** Thumbs lift together, so a release looks this far back for the stick. */
    stickMemorySeconds: 0.08,
  },
  flight: {
    speed: 260,
    /** A spider that lets go this near a strand lands on it. */
    landingReach: 50,
  },
  body: {
    maxPoints: 9,
    spiderRadius: 24,
    growthPerPoint: 0.05,
    /** A body is hurt, reaches and grazes within these three circles, which are in body radii. */
    hurtSize: 0.55,
    reachSize: 1.15,
    grazeSize: 3,
  },
  closeCall: {
    points: 1,
    clearSeconds: 1,
    cooldownSeconds: 10,
  },
  claim: {
    spunSeconds: 60,
    walkedSeconds: 20,
    stayToClaimSeconds: 5,
    takeOverUnderSeconds: 10,
    /** With less of the frame than this for each spider, in u², claims are shorter in proportion. */
    roomPerSpider: 300_000,
  },
  trap: {
    baseChance: 0.925,
    rerollSeconds: 3,
    /** Walkers stick this far in from a knot, where it is plain which strand holds them. */
    endMargin: 16,
    /** What a team earns when a rival takes a bug from its trap. */
    bountyPoints: 1,
    /** A snare holds a rival spider this long, and then no snare can for a while. */
    snareSeconds: 1.5,
    snareImmuneSeconds: 3,
  },
  silk: {
    paintEverySeconds: 3,
    lastsSeconds: 25,
    minStrandLength: 80,
    powerSeconds: 10,
    powerWarningSeconds: 3,
    /** The period of effects that give or take points. */
    dripSeconds: 5,
  },
  shove: {
    radius: 190,
    speed: 240,
    seconds: 0.25,
  },
  spider: {
    startPoints: 2,
    respawnSeconds: 4,
    /** A spider that has just come back cannot be eaten for this long. */
    graceSeconds: 2,
  },
  assist: {
    /** An aim snaps to a target that is this near to it, and within this range. */
    snapDegrees: 30,
    snapRange: 450,
    /** After a bump nothing can bite for a moment, and then the next bite is real for a while. */
    bumpSafeSeconds: 2,
    bumpEverySeconds: 20,
  },
  bug: {
    arrivalWarningSeconds: 2,
    /** Bugs move on after a while, or big ones would fill the web. */
    staySeconds: [50, 70],
    /** How far beside the web a bug hangs when it should take a jump to get. */
    hangingOffset: [75, 120],
    hopSpeed: 480,
    maxHopLength: 420,
    /** The bugs of one group arrive this far apart. */
    fileGapSeconds: 0.8,
  },
} as const;
