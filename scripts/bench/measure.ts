export interface Measure {
  /** Each key that it reports, and the most that it may be. Null is for a figure with no budget. */
  readonly budgets: Readonly<Record<string, number | null>>;
  run(): Record<string, number> | Promise<Record<string, number>>;
}

/** Has the compiler check that `run` reports every key. */
export const measure = <Key extends string>(
  budgets: Record<Key, number | null>,
  run: () => Record<NoInfer<Key>, number> | Promise<Record<NoInfer<Key>, number>>,
): Measure => ({ budgets, run });
