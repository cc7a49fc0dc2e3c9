import { pickWeighted } from "../../math/random.ts";
import { announceBug } from "../../sim/creatures/bugs.ts";
import type { Arena, Species } from "../../sim/game.ts";
import { ticks } from "../../sim/tuning.ts";
import { randomPlace } from "../../sim/web/placing.ts";
import { msg } from "../../words/message.ts";
import { still } from "../gaits/walkers.ts";
import { weaveOrb } from "../webs/orb.ts";

const FRUIT = {
  /** Most fruit arrives worth having, because fruit that only harms gets ignored. */
  oddsByPoints: [1, 3, 3],
  rotEverySeconds: 10,
  /** It drops away when it would rot past this. */
  lowestPoints: -2,
  secondsPerPlayer: 45,
  /** A small party has as much fruit as one of this size. */
  leastPlayers: 4,
};

const RIPE_POINTS = FRUIT.oddsByPoints.length - 1;

const fruit: Species = {
  id: "fruit",
  name: msg("species.fruit"),
  points: RIPE_POINTS,
  note: msg("guide.note.fruit", { most: RIPE_POINTS, seconds: FRUIT.rotEverySeconds, cost: -FRUIT.lowestPoints }),
  radius: 21,
  speed: 0,
  gait: still,
  temper: "calm",
  innate: {
    traits: { harmless: true, morsel: true, inert: true },
    onTick({ world }, bearer) {
      if (bearer.kind !== "bug") return;
      const age = world.tick - bearer.arrivedAt;
      if (age === 0 || age % ticks(FRUIT.rotEverySeconds) !== 0) return;
      if (bearer.points > FRUIT.lowestPoints) bearer.points--;
      if (bearer.points === FRUIT.lowestPoints)
        bearer.leavesAt = Math.min(bearer.leavesAt, world.tick + ticks(FRUIT.rotEverySeconds));
    },
  },
  onArrive({ world }, bug) {
    bug.points = pickWeighted(world.random, [0, 1, 2], (points) => FRUIT.oddsByPoints[points] ?? 0);
  },
};

export const orchard: Arena = {
  id: "orchard",
  name: msg("arena.orchard"),
  twist: msg("tv.twist.orchard"),
  species: [fruit],
  weave: weaveOrb,
  tick({ world }) {
    const every = ticks(FRUIT.secondsPerPlayer / Math.max(FRUIT.leastPlayers, world.spiders.length));
    if (world.tick % every === 1) announceBug(world, fruit, randomPlace(world));
  },
};
