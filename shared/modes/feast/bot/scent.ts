import { blankMap, spotsAround } from "../../../bots/terrain.ts";
import type { Random } from "../../../math/random.ts";
import { lerp, lowest } from "../../../math/scalar.ts";
import { cloudAt, type SmellMap } from "../../../math/smell-map.ts";
import { advance, distance, towards, type Vec } from "../../../math/vec.ts";
import { grazeRadius, whereIn } from "../../../sim/creatures/body.ts";
import { traitsOf } from "../../../sim/effects/active.ts";
import type { CreatureId } from "../../../sim/ids.ts";
import { lookUp, silkNamed, speciesOf } from "../../../sim/lookup.ts";
import { ticks, tuning } from "../../../sim/tuning.ts";
import { footingOf, middleOf } from "../../../sim/web/graph.ts";
import { nearestPlace, spansNear } from "../../../sim/web/nearby.ts";
import type { Bug, Creature, Place, Stuck } from "../../../sim/world.ts";
import { leadIn } from "../finale.ts";
import { teamOf, touchesHome } from "../homes.ts";
import { roomIn } from "../loot.ts";
import { targetOf } from "../targets.ts";
import { interestAt, type Outlook } from "./outlook.ts";
import { bountyOn, isFairGame, smellVictims } from "./pounces.ts";
import { Stroll } from "./stroll.ts";

/** A fresh scent has this share of its strength, and builds up to all of it while its source stays. */
const FRESH_SHARE = 0.6;
const BUILD_UP_TICKS = ticks(2);
/** How likely a chase is to end in a meal. */
const ODDS = { walker: 0.75, fleeing: 0.5, flyer: 0.3, rival: 0.35 };
const PRIZE_ODDS = 0.5;
/** Prey in the air smells this far, which brings a bot within a free jump of it. */
const AIR_SCENT_RADIUS = 260;
const SWEET_SILK_APPEAL = 0.3;
const THEFT_APPEAL = 1;
const HERDING = { trapRange: 200, standOff: 80, strength: 0.35 };
/** Home smells this much for each point carried, before and after the persona's greed is met. */
const HOME_APPEAL = { peckish: 0.3, sated: 2 };

/** What eating a creature is worth, in points, to this persona. */
export function worthOf(outlook: Outlook, prey: Creature): number {
  const { game, me } = outlook;
  const { tastes } = outlook.persona;
  // Even a meal of no points is worth something: a power, or one danger fewer.
  const gain =
    prey.points < 0
      ? prey.points
      : Math.max(0.3, Math.min(prey.points * traitsOf(game, me).mealFactor, tuning.body.maxPoints - me.points));
  if (prey.kind === "spider")
    return isFairGame(outlook, prey) ? (gain + bountyOn(outlook, prey, "meal")) * tastes.rivals : 0;
  if (traitsOf(game, prey).morsel) return gain * tastes.morsels;
  return gain * (prey.locomotion.kind === "stuck" ? tastes.stuck : tastes.prey);
}

/** Maps what is tempting. It remembers how long each thing has been in sight. */
export class ScentMapper {
  private firstSmelt = new Map<CreatureId, number>();
  readonly stroll: Stroll;

  constructor(random: Random) {
    this.stroll = new Stroll(random);
  }

  mapScent(outlook: Outlook): SmellMap {
    const { terrain, game, prey, predators, others } = outlook;
    const { tick } = game.world;
    const scent = blankMap(terrain);
    this.firstSmelt = new Map(prey.map(({ id }) => [id, this.firstSmelt.get(id) ?? tick]));
    for (const other of others) {
      if (other.kind === "bug" && !predators.includes(other)) smellHerding(outlook, scent, other);
    }
    for (const predator of predators) smellThrills(outlook, scent, predator);
    for (const meal of prey) {
      const builtUp = lerp(
        FRESH_SHARE,
        1,
        Math.min(1, (tick - (this.firstSmelt.get(meal.id) ?? tick)) / BUILD_UP_TICKS),
      );
      smellAt(outlook, scent, meal, worthOf(outlook, meal) * oddsOfCatching(outlook, meal) * builtUp);
    }
    smellVictims(outlook, scent);
    smellLoot(outlook, scent);
    smellSweetSilk(outlook, scent);
    smellRivalClaims(outlook, scent);
    smellHome(outlook, scent);
    this.stroll.smell(outlook, scent);
    return scent;
  }
}

function oddsOfCatching({ game }: Outlook, prey: Creature): number {
  if (prey.kind === "spider") return ODDS.rival;
  const { speed, temper } = speciesOf(game, prey);
  if (speed === 0 || prey.locomotion.kind === "stuck") return 1;
  if (prey.locomotion.kind === "flying") return ODDS.flyer;
  return temper === "flees" ? ODDS.fleeing : ODDS.walker;
}

function smellAt(outlook: Outlook, scent: SmellMap, source: Creature, appeal: number): void {
  if (appeal <= 0) return;
  const strength = appeal * interestAt(outlook, source.position);
  const place = source.locomotion.kind === "stuck" ? source.locomotion : footingOf(source);
  if (!place) {
    scent.spread({ from: source.position, to: whereIn(0.7, source), radius: AIR_SCENT_RADIUS, strength });
    return;
  }
  smellBeyond(outlook, scent, place, strength);
}

/** The scent lies on the far side of a place, so that the walk goes through it and does not stop just short. */
function smellBeyond(outlook: Outlook, scent: SmellMap, place: Place | Stuck, strength: number): void {
  const beyond = lowest(spotsAround(outlook.terrain, place), (spot) => -distance(spot, outlook.me.position));
  if (beyond) scent.add(beyond, strength);
}

/** A bug that flees can be driven into a trap, by coming at it from the other side. */
function smellHerding(outlook: Outlook, scent: SmellMap, bug: Bug): void {
  const { game, terrain, me, persona } = outlook;
  if (bug.locomotion.kind === "stuck" || speciesOf(game, bug).temper !== "flees") return;
  const traps = spansNear(terrain.web, bug.position, bug.position, HERDING.trapRange)
    .filter(({ strand }) => strand.claim?.team === me.team)
    .map(({ strand }) => middleOf(terrain.web, strand));
  const trap = lowest(traps, (middle) => distance(middle, bug.position));
  if (!trap) return;
  const behind = advance(bug.position, towards(trap, bug.position), HERDING.standOff);
  const strength =
    HERDING.strength *
    persona.tastes.traps *
    persona.tastes.stuck *
    Math.max(1, bug.points) *
    interestAt(outlook, behind);
  scent.spread(cloudAt(behind, HERDING.standOff, strength));
}

function smellThrills(outlook: Outlook, scent: SmellMap, predator: Creature): void {
  const { game, terrain, me, persona } = outlook;
  const { closeCalls, doom } = persona.tastes;
  if (doom > 0 && me.points <= tuning.spider.startPoints) smellAt(outlook, scent, predator, doom);
  if (closeCalls === 0 || me.grazing !== null || game.world.tick < me.closeCallReadyAt) return;
  const edge: Vec = advance(
    predator.position,
    towards(predator.position, me.position),
    grazeRadius(game, predator) * 0.85,
  );
  for (const spot of spotsAround(terrain, nearestPlace(terrain.web, edge)))
    scent.add(spot, closeCalls * 0.5 * interestAt(outlook, edge));
}

/** A prize is announced to the whole room, so it is noticed from anywhere. */
function smellLoot(outlook: Outlook, scent: SmellMap): void {
  const { game, terrain, me, persona } = outlook;
  for (const { kind, at, points } of game.world.mode.loot) {
    const interest = kind === "prize" ? PRIZE_ODDS : interestAt(outlook, at);
    const strength = Math.min(points, roomIn(me)) * persona.tastes.loot * interest;
    if (strength > 0) smellBeyond(outlook, scent, nearestPlace(terrain.web, at), strength);
  }
}

function smellSweetSilk(outlook: Outlook, scent: SmellMap): void {
  const { game, terrain, me, persona } = outlook;
  if (me.points >= persona.greed) return;
  for (const { id, silk } of terrain.web.strands.values()) {
    const drip = (silk && silkNamed(game, silk.id).traits?.drip) ?? 0;
    if (drip <= 0) continue;
    for (const spot of lookUp(terrain.alongStrand, id, "strand").slice(1, -1))
      scent.add(spot, drip * SWEET_SILK_APPEAL * persona.tastes.sweetSilk * interestAt(outlook, spot));
  }
}

function smellRivalClaims(outlook: Outlook, scent: SmellMap): void {
  const { game, terrain, me, persona } = outlook;
  if (!traitsOf(game, me).stealsClaims) return;
  for (const strand of terrain.web.strands.values()) {
    if (!strand.claim || strand.claim.team === me.team || touchesHome(game.world, strand)) continue;
    for (const spot of lookUp(terrain.alongStrand, strand.id, "strand").slice(1, -1))
      scent.add(spot, THEFT_APPEAL * persona.tastes.traps * interestAt(outlook, spot));
  }
}

function smellHome({ game, terrain, me, persona }: Outlook, scent: SmellMap): void {
  const team = teamOf(game.world, me);
  const spare = me.points - tuning.spider.startPoints;
  const wouldLead = team.banked + spare > leadIn(game.world) * targetOf(team);
  if (spare <= 0 || (persona.vice === "hangs-back" && wouldLead && game.world.mode.finaleAt === null)) return;
  const wouldWin = team.banked + spare >= targetOf(team);
  const appeal = wouldWin ? 10 : me.points >= persona.greed ? HOME_APPEAL.sated : HOME_APPEAL.peckish;
  scent.add(lookUp(terrain.atKnot, team.home, "knot"), spare * appeal);
}
