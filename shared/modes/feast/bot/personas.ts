/** How much each thing appeals, where 1 is ordinary. */
export interface Tastes {
  /** Bugs that have to be caught. */
  readonly prey: number;
  readonly stuck: number;
  /** Bugs that any spider can eat. */
  readonly morsels: number;
  /** Eating rivals, and pouncing on those that it cannot eat. */
  readonly rivals: number;
  readonly pounces: number;
  /** Coins and prizes. */
  readonly loot: number;
  /** Claiming strands and spinning new ones. */
  readonly traps: number;
  readonly closeCalls: number;
  /** Silk that gives points for standing on it. */
  readonly sweetSilk: number;
  /** Walking into a predator's mouth. */
  readonly doom: number;
}

export interface Persona {
  readonly id: string;
  /** How often it takes a fresh look at the screen, before its skill is counted. */
  readonly reactionSeconds: number;
  readonly aimErrorDegrees: number;
  /** The most stink that it will walk through, where 1 is a predator's mouth. */
  readonly stinkTolerance: number;
  /** Where it strolls when nothing else smells, and what scent outside that circle is worth. */
  readonly comfortZone: { readonly around: "home" | "middle"; readonly radius: number; readonly outside: number };
  /** It heads for home on reaching this many points. */
  readonly greed: number;
  /** How long a detour it will walk to save one point of jump fare, in seconds. */
  readonly thrift: number;
  /** How many seconds of walking a jump has to save before it bothers. */
  readonly laziness: number;
  readonly tastes: Tastes;
  /** It goes after one rival only, or it banks nothing that would put it in front before the finale. */
  readonly vice?: "bullies" | "hangs-back";
}

const ordinary: Omit<Persona, "id"> = {
  reactionSeconds: 0.4,
  aimErrorDegrees: 4,
  stinkTolerance: 0.3,
  comfortZone: { around: "home", radius: 650, outside: 0.8 },
  greed: 6,
  thrift: 3,
  laziness: 2.6,
  tastes: {
    prey: 1,
    stuck: 1,
    morsels: 1,
    rivals: 0.3,
    pounces: 1,
    loot: 1,
    traps: 1,
    closeCalls: 0,
    sweetSilk: 1,
    doom: 0,
  },
};

const persona = (id: string, own: Partial<Omit<Persona, "tastes">>, tastes: Partial<Tastes>): Persona => ({
  id,
  ...ordinary,
  ...own,
  tastes: { ...ordinary.tastes, ...tastes },
});

export const PERSONAS = [
  persona(
    "homebody",
    {
      stinkTolerance: 0.2,
      comfortZone: { around: "home", radius: 560, outside: 0.8 },
      greed: 5,
      thrift: 5,
      laziness: 3.2,
    },
    { rivals: 0.1, pounces: 0.8 },
  ),
  persona("trapper", {}, { prey: 0.7, stuck: 1.3, traps: 1.8 }),
  persona(
    "daredevil",
    {
      stinkTolerance: 0.4,
      aimErrorDegrees: 6,
      comfortZone: { around: "middle", radius: 600, outside: 1 },
      greed: 8,
      thrift: 1.5,
      laziness: 1.4,
    },
    { closeCalls: 0.8, rivals: 0.4, pounces: 1.3 },
  ),
  persona(
    "hunter",
    { reactionSeconds: 0.35, aimErrorDegrees: 3, comfortZone: { around: "middle", radius: 900, outside: 1 }, greed: 7 },
    { prey: 1.3, rivals: 0.6, pounces: 1.2, traps: 0.7 },
  ),
] as const;

const NO_HUNTING = { prey: 0, stuck: 0, morsels: 0, rivals: 0, pounces: 0, loot: 0 };

/** Ways of playing that would be no fun if they won. Playtests check that they do not. */
export const CHEAP_STRATEGIES: readonly Persona[] = [
  persona("camper", { comfortZone: { around: "home", radius: 190, outside: 0 }, greed: 3 }, {}),
  persona("hopper", { comfortZone: { around: "home", radius: 320, outside: 0 }, greed: 4 }, { prey: 0, traps: 12 }),
  persona("grazer", { stinkTolerance: 0.55, greed: 4 }, { ...NO_HUNTING, traps: 0.3, closeCalls: 3 }),
  persona("larva-farmer", { greed: 3, thrift: 0.2 }, { ...NO_HUNTING, traps: 0.3, morsels: 2 }),
  persona("sipper", { greed: 8 }, { ...NO_HUNTING, morsels: 0.5, sweetSilk: 8 }),
  persona(
    "bully",
    { vice: "bullies", comfortZone: { around: "middle", radius: 2000, outside: 1 } },
    { rivals: 4, pounces: 6 },
  ),
  persona("sandbagger", { vice: "hangs-back" }, {}),
  persona("martyr", {}, { doom: 4 }),
];

/** The personas in turn. */
export const personaFor = (turn: number): Persona => PERSONAS[turn % PERSONAS.length] ?? PERSONAS[0];
