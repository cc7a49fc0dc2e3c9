// Where each spider starts, and where its next flag goes.

import { between, pick } from "../../math/random.ts";
import { clamp, lowest } from "../../math/scalar.ts";
import { distance, pointOf, type Vec } from "../../math/vec.ts";
import type { TeamId } from "../../sim/ids.ts";
import { middleOf } from "../../sim/web/graph.ts";
import type { Place, Spider, World } from "../../sim/world.ts";
import { growthOf, meritOf } from "../minigame.ts";
import { teamsIn } from "../results.ts";
import { faceOf } from "./owl.ts";
import type { Leg, StatuesWorld } from "./state.ts";

export const FLAG_POINTS = 10;
/** The leader's flag is farthest. These do not grow with the field, because spiders walk no faster on a large one. */
const LEG = { first: 550, usual: 1200, shortest: 220, longest: 1600, perPointAhead: 130, luck: 400 };
/** A flag keeps this far from the top bar, the right edge, the middle of the owl and other flags. */
const ROOM = { above: 100, beside: 20, owl: 360, flag: 130 };
/** A place with too little room counts as this far off the wanted distance. */
const CRAMPED = 500;
/** Places that are this near to being as good are chosen among by chance. */
const SCATTER = 120;
const LONG_STRAND = 200;

const isClearOfOwl = (world: World, { x }: Vec): boolean => Math.abs(x - faceOf(world).x) > ROOM.owl * growthOf(world);

export function startingPlace(world: World): Place {
  const flanks = [...world.web.knots.values()].filter((knot) => isClearOfOwl(world, knot));
  const free = flanks.filter((knot) => world.spiders.every(({ position }) => distance(position, knot) > ROOM.flag));
  return { kind: "knot", knot: pick(world.random, free.length > 0 ? free : flanks).id };
}

export const legBetween = ({ tick }: World, from: Vec, flag: Vec): Leg => ({
  from: pointOf(from),
  flag: pointOf(flag),
  since: tick,
  points: 0,
  movedAt: 0,
  trip: null,
});

function lengthFor(world: World, team: TeamId): number {
  const rivals = teamsIn(world).filter((other) => other !== team);
  const ahead = meritOf(world, team) - Math.max(0, ...rivals.map((rival) => meritOf(world, rival)));
  const luck = between(world.random, [-LEG.luck, LEG.luck]);
  return clamp(LEG.usual + LEG.perPointAhead * ahead + luck, LEG.shortest, LEG.longest);
}

export function nextLeg(world: StatuesWorld, { position, team }: Spider): Leg {
  const { web, random, mode } = world;
  const growth = growthOf(world);
  const wanted = world.tick === 0 ? LEG.first : lengthFor(world, team);
  const middles = [...web.strands.values()].flatMap((strand) =>
    strand.length > LONG_STRAND * growth ? middleOf(web, strand) : [],
  );
  const sites = [...web.knots.values(), ...middles].filter(
    ({ x, y }) => y > web.frame.top + ROOM.above * growth && x < web.frame.right - ROOM.beside,
  );
  const unfitness = (site: Vec): number => {
    const neighbours = Object.values(mode.legs).filter(({ flag }) => distance(flag, site) < ROOM.flag * growth);
    const faults = 2 * neighbours.length + Number(!isClearOfOwl(world, site));
    return Math.abs(distance(position, site) - wanted) + CRAMPED * faults + between(random, [0, SCATTER]);
  };
  return legBetween(world, position, lowest(sites, unfitness) ?? position);
}
