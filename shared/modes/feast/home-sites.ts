import { heading } from "../../math/angle.ts";
import { between } from "../../math/random.ts";
import { pointIn } from "../../math/rect.ts";
import { highest, lowest } from "../../math/scalar.ts";
import type { Vec } from "../../math/vec.ts";
import { distance } from "../../math/vec.ts";
import type { TeamId } from "../../sim/ids.ts";
import { anchorNear } from "../../sim/web/anchors.ts";
import { knotOf, strandsAt } from "../../sim/web/graph.ts";
import { homeOf } from "./homes.ts";
import type { Feast, FeastGame, Team } from "./state.ts";

/** Homes lie on an oval that spans this share of the frame. */
const RING_WIDTH = 0.78;
const RING_HEIGHT = 0.7;
const RING_SAMPLES = 96;

/** `count` points, evenly spaced along the ring of homes. */
export function spreadHomeSites(world: Feast, count: number): Vec[] {
  const ring = homeRing(world, between(world.random, [-20, 20]) + (count > 2 ? 180 / count : 0));
  let length = 0;
  const milestones = ring.map((point, index) => {
    length += distance(ring[index - 1] ?? point, point);
    return { point, length };
  });
  return Array.from({ length: count }, (_, site) => {
    const wanted = (length * site) / count;
    return lowest(milestones, (milestone) => Math.abs(milestone.length - wanted))?.point ?? [];
  }).flat();
}

/** The point on the ring that is farthest from every home. */
export function emptiestHomeSite(world: Feast): Vec {
  const room = (site: Vec): number => Math.min(...world.mode.teams.map((team) => distance(site, homeOf(world, team))));
  return highest(homeRing(world, 0), room) ?? pointIn(world.web.frame, 0.5, 0.5);
}

/** Gives a new team the junction nearest to `site`, with nothing banked and no target yet. */
export function foundTeam(game: FeastGame, id: TeamId, site: Vec, anchor = anchorNear): Team {
  const { world } = game;
  const home = anchor(game, site);
  for (const strand of strandsAt(world.web, home)) {
    strand.silk = null;
    strand.claim = null;
    strand.fuse = null;
  }
  const team = { id, home: home.id, banked: 0, bonus: 0, exactTarget: 0, lowestTarget: 0 };
  world.mode.teams.push(team);
  return team;
}

/** Its home is an ordinary knot again, unless a very small web made another home or a prop share it. */
export function disbandTeam({ mode, props, web }: Feast, team: Team): void {
  mode.teams.splice(mode.teams.indexOf(team), 1);
  const knot = knotOf(web, team.home);
  knot.isAnchor =
    mode.teams.some(({ home }) => home === knot.id) || props.some(({ position }) => distance(position, knot) < 1);
}

function homeRing(world: Feast, startDegrees: number): Vec[] {
  return Array.from({ length: RING_SAMPLES + 1 }, (_, sample) => {
    const { x, y } = heading(startDegrees + (360 * sample) / RING_SAMPLES);
    return pointIn(world.web.frame, 0.5 - (x * RING_WIDTH) / 2, 0.5 - (y * RING_HEIGHT) / 2);
  });
}
