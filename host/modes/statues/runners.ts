// Each spider's flag, and one sign beside the spider, because players watch nothing else.

import { add, distance, mix, scale, vec } from "../../../shared/math/vec.ts";
import { gazeOf } from "../../../shared/modes/statues/owl.ts";
import { legOf, type StatuesWorld } from "../../../shared/modes/statues/state.ts";
import type { TeamName } from "../../../shared/protocol/teams.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { above, easeOut, type Frame, fadeSince, shownAt, shownRadiusOf } from "../../view/frame.ts";
import { hat } from "../../view/puppets/spider-parts.ts";
import { sizedFor } from "../look.ts";
import { ALARM, FLAG, flag, PLINTH } from "./art.ts";

/** A flag flies to its next place slowly enough for an eye to follow. */
const FLIGHT = { seconds: 0.8, height: 90 };
/** How far down a hat must come from where a spider wears it, to sit on a flag. */
const HAT_DROP = 24;
const HAT_SIZE = 1.4;
/** A crowd's flags are smaller, so that they do not bury its spiders. */
const flagSize = sizedFor({ few: 1.15, crowd: 0.9 });

function drawFlag(frame: Frame, world: StatuesWorld, spider: Spider): void {
  const { layers } = frame;
  const size = frame.creatureScale * flagSize({ world });
  const leg = legOf(world, spider);
  const flown = leg.since > 1 ? easeOut(1 - fadeSince(frame, leg.since, FLIGHT.seconds)) : 1;
  const foot = above(mix(leg.from, leg.flag, flown), 4 * FLIGHT.height * flown * (1 - flown));
  layers.bugs.draw(flag(spider.team), add(foot, scale(FLAG.middle, size)), { scale: size });
  const member = frame.seatOf(spider.player)?.costume.member ?? 0;
  if (member === 0) return;
  // Teammates' flags differ by their hats, as they do.
  const { art, centre } = hat(spider.team as TeamName)(member);
  const perch = add(FLAG.top, scale(add(centre, vec(0, HAT_DROP)), HAT_SIZE));
  layers.bugs.draw(art, add(foot, scale(perch, size)), { scale: HAT_SIZE * size });
}

function drawSign(frame: Frame, world: StatuesWorld, spider: Spider): void {
  const { layers, creatureScale } = frame;
  const [at, radius, gaze] = [shownAt(frame, spider), shownRadiusOf(frame, spider), gazeOf(world)];
  if (gaze === "peeking") layers.tags.draw(ALARM, add(at, scale(vec(1.3, -1.4), radius)), { scale: creatureScale });
  else if (gaze === "looking" && distance(spider.previous, spider.position) === 0)
    layers.bugs.draw(PLINTH, above(at, -1.5 * radius), { scale: creatureScale });
}

export function drawRunners(frame: Frame, world: StatuesWorld): void {
  for (const spider of world.spiders) drawFlag(frame, world, spider);
  for (const spider of world.spiders) if (!legOf(world, spider).trip) drawSign(frame, world, spider);
}
