import type { Effect, Game } from "../game.ts";
import { silkNamed, speciesOf } from "../lookup.ts";
import { tuning } from "../tuning.ts";
import { silkUnder } from "../web/graph.ts";
import type { Creature, TimedSilk } from "../world.ts";
import { foldTraits, PLAIN_TRAITS, type Traits } from "./traits.ts";

const CASTING: Effect = { traits: { speedFactor: tuning.casting.speedFactor } };

/** A set of effects and their traits. Each combination is folded once and then shared. */
class EffectSet {
  private readonly extended = new Map<Effect, EffectSet>();

  constructor(
    readonly effects: readonly Effect[],
    readonly traits: Traits,
  ) {}

  plus(effect: Effect | undefined): EffectSet {
    if (!effect) return this;
    let extended = this.extended.get(effect);
    if (!extended) {
      // The same effect counts once, however many ways it arrives.
      extended = this.effects.includes(effect)
        ? this
        : new EffectSet([...this.effects, effect], foldTraits(this.traits, effect.traits));
      this.extended.set(effect, extended);
    }
    return extended;
  }
}

const NO_EFFECTS = new EffectSet([], PLAIN_TRAITS);

const effectOf = (game: Game, silk: TimedSilk | null): Effect | undefined =>
  silk ? silkNamed(game, silk.id) : undefined;

function powerOf(game: Game, power: TimedSilk | null): Effect | undefined {
  const silk = power ? silkNamed(game, power.id) : undefined;
  return silk?.asPower ?? silk;
}

function effectSetOn(game: Game, creature: Creature): EffectSet {
  const { rules, arena } = game.content;
  const own =
    creature.kind === "bug"
      ? NO_EFFECTS.plus(speciesOf(game, creature).innate)
      : NO_EFFECTS.plus(rules.effect).plus(rules.effectOn?.(game, creature)).plus(powerOf(game, creature.power));
  return own
    .plus(game.world.setup.casting ? CASTING : undefined)
    .plus(arena?.effect)
    .plus(effectOf(game, silkUnder(game.world.web, creature)))
    .plus(effectOf(game, creature.lingering));
}

export const effectsOn = (game: Game, creature: Creature): readonly Effect[] => effectSetOn(game, creature).effects;
export const traitsOf = (game: Game, creature: Creature): Traits => effectSetOn(game, creature).traits;
