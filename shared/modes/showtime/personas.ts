export interface StarPersona {
  readonly id: "rookie" | "diva" | "daredevil" | "veteran";
  /** The star takes this long to notice anything new. */
  readonly reactionSeconds: number;
  /** The most stink that it will fly through, where 1 is a bullet. */
  readonly stinkTolerance: number;
  /** Where it likes to be, in shares of the stage, and how much. */
  readonly comfortZone: { readonly x: number; readonly y: number; readonly radius: number; readonly scent: number };
  readonly tastes: { readonly kills: number; readonly pollen: number; readonly grazes: number };
  /** How much menace it takes to move its mood, where 1 is ordinary. */
  readonly appetite: number;
}

/** They visit in this order. */
export const STARS: readonly [StarPersona, ...StarPersona[]] = [
  {
    id: "rookie",
    reactionSeconds: 0.5,
    stinkTolerance: 0.12,
    comfortZone: { x: 0.5, y: 0.9, radius: 520, scent: 0.7 },
    tastes: { kills: 1, pollen: 0.6, grazes: 0 },
    appetite: 0.9,
  },
  {
    id: "diva",
    reactionSeconds: 0.36,
    stinkTolerance: 0.2,
    comfortZone: { x: 0.5, y: 0.55, radius: 380, scent: 1.1 },
    tastes: { kills: 0.8, pollen: 1.5, grazes: 0 },
    appetite: 0.95,
  },
  {
    id: "daredevil",
    reactionSeconds: 0.3,
    stinkTolerance: 0.28,
    comfortZone: { x: 0.8, y: 0.42, radius: 600, scent: 1.3 },
    tastes: { kills: 1, pollen: 0.2, grazes: 1.2 },
    appetite: 1,
  },
  {
    id: "veteran",
    reactionSeconds: 0.26,
    stinkTolerance: 0.2,
    comfortZone: { x: 0.25, y: 0.78, radius: 600, scent: 0.5 },
    tastes: { kills: 1.3, pollen: 0.5, grazes: 0.2 },
    appetite: 1.05,
  },
];
