/** These multiply. */
const FACTORS = {
  speedFactor: 1,
  /** It multiplies the points that a meal gives. */
  mealFactor: 1,
  /** It multiplies how long the bearer's claims last. */
  claimFactor: 1,
};

/** These add. */
const AMOUNTS = {
  /** Points gained, or lost if negative, every `tuning.silk.dripSeconds`. */
  drip: 0,
  /** How long it takes to stop or to turn round. */
  slideSeconds: 0,
};

/** These are set if any effect sets them. Where two disagree, the rules let the ban win. */
const FLAGS = {
  shielded: false,
  /** Counts as having more points than anything else. */
  outranksAll: false,
  /** Eats whoever would have eaten it. */
  reverses: false,
  /** Eats nothing. */
  harmless: false,
  cannibal: false,
  /** Any spider can eat it, whatever the points. */
  morsel: false,
  /** Not an animal: it is never trapped, fed or drained, and bugs leave it alone. */
  inert: false,
  jumpsFree: false,
  /** No creature is in the way of its landing. */
  landsAnywhere: false,
  /** Its jumps leave no strand, so they land only on the web, and pass over what is too near. */
  spinsNothing: false,
  /** Pays for silk, not for distance: every strand costs something, and no leap does. */
  paysForSilk: false,
  /** Walking claims only the web as it was first woven. */
  claimsOnlyFramework: false,
  /** Holding the button flies. */
  flies: false,
  /** Cannot jump or fly. */
  grounded: false,
  /** Cannot turn round on a strand. */
  keepsGoing: false,
  /** It takes over a rival's claim by stepping on it. */
  stealsClaims: false,
};

/** What all the effects on a creature add up to. Rules read these, never the effects. */
export type Traits = Readonly<typeof FACTORS & typeof AMOUNTS & typeof FLAGS>;

export const PLAIN_TRAITS: Traits = Object.assign({}, FACTORS, AMOUNTS, FLAGS);

const namesIn = <T extends object>(group: T) => Object.keys(group) as (keyof T)[];

export function foldTraits(base: Traits, extra: Partial<Traits> = {}): Traits {
  const folded: typeof FACTORS & typeof AMOUNTS & typeof FLAGS = Object.assign({}, base);
  for (const name of namesIn(FACTORS)) folded[name] *= extra[name] ?? 1;
  for (const name of namesIn(AMOUNTS)) folded[name] += extra[name] ?? 0;
  for (const name of namesIn(FLAGS)) folded[name] ||= extra[name] ?? false;
  return folded;
}
