// Chooses what arrives and where, to keep each player between bored and overwhelmed. It changes no rule and no score.

import { pickWeighted } from "../../math/random.ts";
import { highest, lastOf, lowest } from "../../math/scalar.ts";
import { distance, type Vec } from "../../math/vec.ts";
import { isAlive } from "../../sim/creatures/body.ts";
import { announceBug } from "../../sim/creatures/bugs.ts";
import type { Species } from "../../sim/game.ts";
import { speciesOf } from "../../sim/lookup.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import { nearestPlace } from "../../sim/web/nearby.ts";
import { bestRandomPlace } from "../../sim/web/placing.ts";
import type { Spider } from "../../sim/world.ts";
import { homeOf } from "./homes.ts";
import type { FeastGame, PlayerNotes } from "./state.ts";
import { notesOn } from "./state.ts";
import { feastTuning } from "./tuning.ts";

type Mood = "starved" | "content" | "cruising";

const PLACES_TRIED = 40;
const { fortune, arrivals, introductions } = feastTuning;

function moodOf(notes: PlayerNotes): Mood {
  if (notes.fortune < fortune.starvedBelow) return "starved";
  return notes.fortune > fortune.cruisingAbove ? "cruising" : "content";
}

export function spawnBugs(game: FeastGame): void {
  const { world } = game;
  if (world.setup.species.length === 0) return;
  introduceNext(game);
  for (const spider of world.spiders) {
    const notes = notesOn(world, spider);
    takeNotes(game, spider, notes);
    if (world.tick < notes.snackAt || !isAlive(spider)) continue;
    notes.snackAt = world.tick + ticks(arrivals.snackAgainSeconds);
    sendSnack(game, spider);
  }

  const players = world.spiders.length;
  const expected = [...world.bugs, ...world.arrivals].filter(({ species }) =>
    world.setup.species.includes(species),
  ).length;
  const interval =
    expected < players * arrivals.minAlivePerPlayer ? arrivals.sparseSecondsPerPlayer : arrivals.secondsPerPlayer;
  const isDue = expected < capacity(game) && world.tick >= world.mode.lastDueAt + ticks(interval / players);
  // A match opens with a small bug for everyone.
  const least = world.tick <= players ? Math.max(arrivals.minAlive, players) : arrivals.minAlive;
  const guest = (isDue || expected < least) && nextGuest(game);
  if (!guest) return;
  notesOn(world, guest).servedAt = world.tick;
  if (isDue) {
    world.mode.lastDueAt = world.tick;
    sendForMood(game, guest);
  } else sendFiller(game, guest);
}

/** Players are served in turn, and good fortune sends one towards the back. */
const nextGuest = ({ world }: FeastGame): Spider | undefined =>
  lowest(
    world.spiders,
    (spider) => notesOn(world, spider).servedAt + ticks(notesOn(world, spider).fortune * fortune.queueSecondsPerPoint),
  );

const capacity = ({ world }: FeastGame): number =>
  Math.max(arrivals.minAlive + 1, world.spiders.length * arrivals.maxAlivePerPlayer);

function takeNotes({ world, events }: FeastGame, spider: Spider, notes: PlayerNotes): void {
  notes.fortune *= 1 - TICK_SECONDS / fortune.memorySeconds;
  for (const event of events) {
    if (event.type === "died" && event.player === spider.player) notes.fortune += fortune.death;
    if (event.type !== "points" || event.creature !== spider.id) continue;
    notes.fortune += event.cause === "close-call" ? fortune.closeCall : event.change;
    if (event.change > 0) notes.snackAt = world.tick + ticks(arrivals.snackAfterSeconds);
  }
}

/** Nobody can learn a whole line-up at once, so its species come one at a time, each with an entrance. */
function introduceNext(game: FeastGame): void {
  const { world } = game;
  const lineUp = world.setup.species;
  const { introduced } = world.mode;
  const species = lineUp[introduced];
  const gapSeconds = Math.min(introductions.everySeconds, introductions.allWithinSeconds / lineUp.length);
  const isDue = world.tick >= ticks(gapSeconds * (introduced - introductions.atStart + 1));
  const guest = species !== undefined && isDue && nextGuest(game);
  if (!guest) return;
  world.mode.introduced++;
  send(game, speciesOf(game, { species }), guest, arrivals.farDistance);
  game.events.push({ type: "introduced", at: lastOf(world.arrivals)?.position ?? guest.position, species });
}

const introducedSpecies = (game: FeastGame): Species[] =>
  game.world.setup.species.slice(0, game.world.mode.introduced).map((id) => speciesOf(game, { species: id }));
/** What is worth nothing is no treat, so it is as rare as a middling bug. */
const cheapness = ({ points, groupSize = 1 }: Species): number => 1 / ((points * groupSize || 3) + 1);

const isPreyFor = (guest: Spider, { points, innate }: Species): boolean =>
  (points > 0 && points < guest.points) || innate?.traits?.morsel === true;

/** A meal for the starved and trouble for the cruising, near them. Anything else keeps its distance. */
function sendForMood(game: FeastGame, guest: Spider): void {
  const mood = moodOf(notesOn(game.world, guest));
  const suits = (species: Species): boolean =>
    mood === "starved"
      ? isPreyFor(guest, species)
      : mood === "cruising" && species.points > guest.points && !species.innate?.traits?.harmless;
  const newcomer = pickWeighted(
    game.world.random,
    introducedSpecies(game),
    (species) => cheapness(species) * (suits(species) ? arrivals.moodBias : 1),
  );
  send(game, newcomer, guest, suits(newcomer) ? arrivals.nearDistance : arrivals.farDistance);
}

/** A bug that only makes up the numbers is nearly always small, or eating fast would bring ever more points. */
function sendFiller(game: FeastGame, guest: Spider): void {
  const smallness = (species: Species): number => cheapness(species) * cheapness(species) * cheapness(species);
  send(game, pickWeighted(game.world.random, introducedSpecies(game), smallness), guest, arrivals.nearDistance);
}

/** The easiest meal that has been introduced, close by, for a player who has had nothing for too long. */
function sendSnack(game: FeastGame, guest: Spider): void {
  const { world } = game;
  const snack = lowest(
    introducedSpecies(game).filter((species) => isPreyFor(guest, species)),
    ({ speed }) => speed,
  );
  // Only an idle player leaves snacks lying, and theirs would be everyone else's feast.
  const isOneWaiting = [...world.bugs, ...world.arrivals].some(
    (bug) => bug.species === snack?.id && distance(bug.position, guest.position) < arrivals.farDistance,
  );
  if (snack && !isOneWaiting) send(game, snack, guest, arrivals.snackDistance, { onWeb: true });
}

function send({ world }: FeastGame, species: Species, guest: Spider, gap: number, options?: { onWeb: boolean }): void {
  const others = world.spiders.filter((spider) => spider !== guest).map(({ position }) => position);
  const homes = world.mode.teams.map((team) => homeOf(world, team));
  const crowding = (point: Vec): number =>
    Math.max(0, ...others.map((other) => arrivals.elbowRoom - distance(other, point))) / 2 +
    Math.max(0, ...homes.map((home) => arrivals.homeClearance - distance(home, point)));
  const fit = (point: Vec): number => -Math.abs(distance(point, guest.position) - gap) - crowding(point);
  const nest = options
    ? undefined
    : highest(
        world.props.filter(({ nestOf }) => nestOf === species.id),
        ({ position }) => fit(position),
      );
  announceBug(
    world,
    species,
    nest ? nearestPlace(world.web, nest.position) : bestRandomPlace(world, PLACES_TRIED, fit),
    options,
  );
}
