/** What all the effects on a creature add up to. Rules read these, never the effects. */
export interface Traits {
  readonly speedFactor: number;
  readonly hurtFactor: number;
  /** Points gained, or lost if negative, every `tuning.silk.dripSeconds`. */
  readonly drip: number;
  readonly shielded: boolean;
  /** Counts as having more points than anything else. */
  readonly outranksAll: boolean;
  /** Eats nothing, whatever else it is allowed. */
  readonly harmless: boolean;
  readonly cannibal: boolean;
  /** Any spider can eat it, whatever the points. */
  readonly morsel: boolean;
  readonly jumpsFree: boolean;
  /** Cannot jump, whatever else it is allowed. */
  readonly grounded: boolean;
}

export const PLAIN_TRAITS: Traits = {
  speedFactor: 1,
  hurtFactor: 1,
  drip: 0,
  shielded: false,
  outranksAll: false,
  harmless: false,
  cannibal: false,
  morsel: false,
  jumpsFree: false,
  grounded: false,
};

/** Factors multiply, amounts add, and a flag set by any effect is set. */
export function foldTraits(base: Traits, extra: Partial<Traits> = {}): Traits {
  const more = { ...PLAIN_TRAITS, ...extra };
  return {
    speedFactor: base.speedFactor * more.speedFactor,
    hurtFactor: base.hurtFactor * more.hurtFactor,
    drip: base.drip + more.drip,
    shielded: base.shielded || more.shielded,
    outranksAll: base.outranksAll || more.outranksAll,
    harmless: base.harmless || more.harmless,
    cannibal: base.cannibal || more.cannibal,
    morsel: base.morsel || more.morsel,
    jumpsFree: base.jumpsFree || more.jumpsFree,
    grounded: base.grounded || more.grounded,
  };
}
