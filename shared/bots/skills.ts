export interface Skill {
  readonly reactionFactor: number;
  readonly aimErrorFactor: number;
  /** It notices nothing farther away than this. */
  readonly sight: number;
  /** The chance, each second, that its mind wanders for a moment. */
  readonly daydreamChance: number;
  /** It may think a plan this many times better than it is. */
  readonly misjudgement: number;
}

export const SKILLS = {
  easy: { reactionFactor: 1.8, aimErrorFactor: 3, sight: 560, daydreamChance: 0.4, misjudgement: 20 },
  normal: { reactionFactor: 1, aimErrorFactor: 1, sight: 800, daydreamChance: 0.15, misjudgement: 6 },
  hard: { reactionFactor: 0.8, aimErrorFactor: 0.4, sight: 1000, daydreamChance: 0.03, misjudgement: 0.3 },
} as const satisfies Record<string, Skill>;
