export const shopTuning = {
  layout: {
    tileSize: 110,
    columns: 19,
    rows: 9,
    /** Each tile costs a random amount in this range to walk, which is what makes aisles wander. */
    cost: [1, 7],
    /** A tile beside an aisle costs this much more, because it would leave no room for shelves. */
    crowdingCost: 14,
    turnCost: 3,
    /** Aisles are added until this share of the floor is aisle or shelf. */
    fullShare: 0.9,
    /** Each tile that lines an aisle has this chance of a shelf. */
    shelfChance: 0.66,
  },

  /** The second at which each period starts. A party's first day leaves time to read each lesson. */
  starts: {
    firstDay: { shoo: 0, dash: 18, smash: 52, crowd: 74, sale: 100, gadgets: 122, rush: 150 },
    day: { shoo: 0, dash: 8, smash: 22, crowd: 36, sale: 50, gadgets: 64, rush: 150 },
    halfDay: { shoo: 0, dash: 18, smash: 40, crowd: 55, sale: 70, gadgets: 70, rush: 70 },
    endless: { shoo: 0, dash: 30, smash: 70, crowd: 105, sale: 140, gadgets: 175, rush: 215 },
  },

  secondsOpen: { firstDay: 180, day: 180, halfDay: 90, endless: null },

  day: {
    /** For this long before closing, customers run this much faster, and every spider is given these charges. */
    lastOrders: { seconds: 10, haste: 1.6, charges: 3 },
    /** Takings under each of these shares of the limit earn a star. */
    starsUnder: [0.5, 0.75, 1],
    /** These are read as Endless's are. The scale steps down wherever `dashHits` does. */
    scale: [
      [1, 0.55],
      [2, 1.5],
      [4, 3.9],
      [5, 5.1],
      [6, 4.8],
      [10, 8.4],
      [11, 5.9],
      [16, 9],
    ],
    limit: [
      [1, 76],
      [2, 40],
      [4, 28],
      [6, 27],
      [16, 20],
    ],
    /** A big party meets such thick crowds that every dash would hit its most, and nothing would ever be sold. */
    dashHits: [
      [5, 3],
      [6, 2],
      [10, 2],
      [11, 1],
    ],
    arrivalSeconds: { first: 4.4, last: 4.4 },
    /** A big party could otherwise keep the shelves bare, and never look at a customer. */
    restockSeconds: [
      [4, 80],
      [10, 56],
      [11, 36],
    ],
  },
  /** Each brings these passengers on every deck, times the scale. The last one's reach the till as the day ends. */
  coaches: {
    warningSeconds: 3,
    unloadSeconds: 3,
    timetables: {
      firstDay: [
        { second: 26, passengers: 4, kinds: ["kid"] },
        { second: 92, passengers: 4, kinds: ["kid", "kid", "regular"] },
        { second: 160, passengers: 7, kinds: ["kid", "regular"] },
      ],
      day: [
        { second: 14, passengers: 5, kinds: ["kid"] },
        { second: 62, passengers: 4.5, kinds: ["kid", "kid", "regular"] },
        { second: 110, passengers: 4.5, kinds: ["kid", "kid", "regular"] },
        { second: 160, passengers: 8, kinds: ["kid", "regular"] },
      ],
      halfDay: [
        { second: 28, passengers: 4, kinds: ["regular"] },
        { second: 68, passengers: 6, kinds: ["kid", "regular"] },
      ],
      endless: [],
    },
  },
  /** Both hands stay down for a while afterwards, so that a pair who never part earn less than those who fetch. */
  highFive: { reach: 95, restSeconds: 10 },

  endless: {
    /** Each row gives a number of players, and their factor on the customers, the limit and the restocking. */
    scale: [
      [1, 0.85],
      [2, 1.8],
      [4, 3.5],
      [8, 7],
      [16, 13.5],
    ],
    /** The run is lost when the takings reach this, times the scale. */
    limit: [[1, 50]],
    /** One dash hits no more than this, or a thick crowd would be easier than a thin one, and rush hour would never end. */
    dashHits: [[1, 3]],
    /** The wait between customers for one player, at the start and by the time that rush hour begins. */
    arrivalSeconds: { first: 3.6, last: 3.1 },
    /** To clear the shop, every shelf has to be smashed within this, divided by the scale. */
    restockSeconds: [[1, 165]],
  },

  speedFactor: 1.75,
  /** This is added to a spider's reach, for hits and pickups alike. */
  generosity: 42,

  /** In rush hour the customers double, and then treble, at this interval. */
  rushDoublingSeconds: 55,
  /** They also get this much quicker in each such interval, which goes on when no more will fit. */
  rushHaste: 0.15,
  mostCustomers: 200,

  customers: {
    regular: { speed: 125, basket: 3, hits: 1, radius: 26, grabSeconds: 1.1, weight: 5 },
    kid: { speed: 215, basket: 1, hits: 1, radius: 20, grabSeconds: 0.5, weight: 3 },
    hoarder: { speed: 80, basket: 8, hits: 2, radius: 38, grabSeconds: 0.7, weight: 1.3 },
  },
  visit: {
    /** It rushes in, and cannot be touched until it is well inside, so that the door is no place to camp. */
    arrivingSeconds: 2.2,
    arrivingSpeed: 400,
    stunSeconds: 1.8,
    /** A customer cannot be stunned again for this long, so that one spider cannot pin it for ever. */
    steadySeconds: 3,
    /** A customer cannot be hit again for this long, so that one dash is one hit. */
    reelSeconds: 0.7,
    /** It gives up after finding this many shelves gone. */
    patience: 4,
    /** It picks among the shelves within about this far. */
    browseRange: 520,
    fleeSpeed: 480,
  },

  dash: {
    /** A spider has room to carry this many bolts. */
    mostCharges: 9,
    /** It is added to the walking speed, and decays to nothing. */
    speed: 950,
    seconds: 0.55,
    /** Along an aisle it is sure to reach this far. */
    sureRange: 250,
    longestLeapTiles: 4,
  },
  pickups: {
    /** For each number of players, this many charges lie about at once. */
    charges: [
      [1, 4],
      [4, 6],
      [16, 13],
    ],
    chargeSeconds: [
      [1, 3.1],
      [2, 1.6],
      [4, 0.85],
      [8, 0.48],
      [16, 0.28],
    ],
    /** A new one lies this far from every spider and the door, where there is room. */
    awayFrom: 480,
    specialSeconds: 14,
    speedSeconds: 9,
    burstRadius: 360,
  },
  sale: { seconds: 25, price: 3, appeal: 3 },
  belts: { count: 4, speed: 130, leastTiles: 4, mostTiles: 7 },
} as const;
