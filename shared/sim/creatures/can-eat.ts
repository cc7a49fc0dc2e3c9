import { traitsOf } from "../effects/active.ts";
import type { Traits } from "../effects/traits.ts";
import type { Game } from "../game.ts";
import type { Creature } from "../world.ts";
import { isAlive } from "./body.ts";

const yes = <Reason extends string>(reason: Reason) => ({ allowed: true, reason }) as const;
const no = <Reason extends string>(reason: Reason) => ({ allowed: false, reason }) as const;

const VERDICTS = {
  teammate: no("teammate"),
  ownSpecies: no("own-species"),
  harmless: no("harmless"),
  shielded: no("shielded"),
  respawning: no("respawning"),
  sheltered: no("sheltered"),
  empty: no("empty"),
  easyMeal: yes("easy-meal"),
  bigger: yes("bigger"),
  reversal: yes("reversal"),
  reversed: no("reversed"),
  notBigger: no("not-bigger"),
};

export type EatVerdict = (typeof VERDICTS)[keyof typeof VERDICTS];

/** Who eats whom, wherever they are. Changes nothing. */
export function canEat(game: Game, eater: Creature, prey: Creature, eaterPoints = eater.points): EatVerdict {
  const verdict = byRank(game, eater, prey, eaterPoints);
  // Only the victim's reversal counts, since on silk both have it. None helps a creature that could not bite back.
  const back = (): EatVerdict => byRank(game, prey, eater, prey.points);
  if (verdict.allowed)
    return traitsOf(game, prey).reverses && back() === VERDICTS.notBigger ? VERDICTS.reversed : verdict;
  return verdict === VERDICTS.notBigger && traitsOf(game, eater).reverses && back().allowed
    ? VERDICTS.reversal
    : verdict;
}

/** For warnings. A moment's safety will have run out by the time that a spider gets anywhere. */
export const exposed = (prey: Creature): Creature => (prey.kind === "spider" ? { ...prey, safeUntil: 0 } : prey);

/** The first rule that matches decides. */
function byRank(game: Game, eater: Creature, prey: Creature, eaterPoints: number): EatVerdict {
  const { world } = game;
  const bothSpiders = eater.kind === "spider" && prey.kind === "spider";
  if (bothSpiders && eater.team === prey.team) return VERDICTS.teammate;
  const eaterTraits = traitsOf(game, eater);
  if (eater.kind === "bug" && prey.kind === "bug" && eater.species === prey.species && !eaterTraits.cannibal) {
    return VERDICTS.ownSpecies;
  }
  if (eaterTraits.harmless || eater.locomotion.kind === "stuck" || !isAlive(eater)) return VERDICTS.harmless;

  const preyTraits = traitsOf(game, prey);
  if (preyTraits.inert && eater.kind === "bug") return VERDICTS.empty;
  if (preyTraits.shielded) return VERDICTS.shielded;
  if (!isAlive(prey) || (prey.kind === "spider" && world.tick < prey.safeUntil)) return VERDICTS.respawning;
  if (prey.kind === "spider" && game.content.rules.shelters?.(game, prey)) return VERDICTS.sheltered;

  if (bothSpiders && prey.points === 0) return VERDICTS.empty;
  if (eater.kind === "spider" && (prey.locomotion.kind === "stuck" || preyTraits.morsel)) return VERDICTS.easyMeal;
  return rank(eaterPoints, eaterTraits) > rank(prey.points, preyTraits) ? VERDICTS.bigger : VERDICTS.notBigger;
}

const rank = (points: number, traits: Traits): number => (traits.outranksAll ? Infinity : points);
