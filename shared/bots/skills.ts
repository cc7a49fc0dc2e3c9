export interface Skill {
  /** The time between its decisions. */
  readonly decideSeconds: number;
  readonly reactionFactor: number;
  readonly aimErrorFactor: number;
  /** It notices nothing farther away than this. */
  readonly sight: number;
  /** The chance, each second, that its mind wanders for a moment. */
  readonly daydreamChance: number;
  /** How far its judgement of a plan is off, from 0 to 1. */
  readonly misjudgement: number;
}

export const SKILLS = {
  easy: {
    decideSeconds: 0.1,
    reactionFactor: 1.8,
    aimErrorFactor: 3,
    sight: 560,
    daydreamChance: 0.4,
    misjudgement: 1,
  },
  normal: {
    decideSeconds: 0.1,
    reactionFactor: 1,
    aimErrorFactor: 1,
    sight: 800,
    daydreamChance: 0.15,
    misjudgement: 0.75,
  },
  hard: {
    decideSeconds: 0.1,
    reactionFactor: 0.8,
    aimErrorFactor: 0.4,
    sight: 1000,
    daydreamChance: 0.03,
    misjudgement: 0.02,
  },
} as const satisfies Record<string, Skill>;
