import { clampInto, grown } from "../../shared/math/rect.ts";
import { clamp } from "../../shared/math/scalar.ts";
import {
  add,
  advance,
  distance,
  magnitude,
  mix,
  scale,
  subtract,
  towards,
  type Vec,
  vec,
  ZERO,
} from "../../shared/math/vec.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import type { CreatureId } from "../../shared/sim/ids.ts";
import { creaturesOf } from "../../shared/sim/lookup.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import type { Creature, Spider } from "../../shared/sim/world.ts";
import { predatorsIn } from "./danger.ts";
import type { Landmark } from "./field-look.ts";
import { atAngle, betweenPanels, type Frame, isCrowd, shownRadiusOf } from "./frame.ts";

/** In body radii: how far apart spiders try to stand. Rivals have to aim at each other, so they are given less room. */
const GAP = { rivals: 3.6, rivalsInCrowd: 4.5, allies: 5 };
/** In body radii: how far from its true place a spider may be shown. */
const LEASH = { usual: 3.2, inCrowd: 3.5, allies: 4.5, wide: 7 };
const PASSES = 10;
const DROP_IN_TICKS = ticks(0.15);
/** A ghost's place means nothing, so it gives way to the living, may drift far, and is not drawn back. */
const GHOST = { give: 6, most: 15, kept: 1 };
/** A name tag makes a spider `breadth` times as wide as it is tall. In radii, it then reaches `reach`, from a middle that is `drop` lower. */
const TAGGED = { breadth: 1.35, reach: 1.6, drop: 0.5 };
const UNTAGGED = { reach: 1, drop: 0 };
/** In body radii. */
const EDGE_MARGIN = 1.2;
const EASE_RATE = 16;
/** A heap takes some frames to open, so however slow they are, each keeps at least this share of the last one's work. */
const RETURN = { rate: 30, leastKept: 0.6 };
/** A rider counts as this many times its size, which leaves room for what it rides. */
const RIDER_ROOM = 1.35;
/** A heap does not spread to within this many times the two bodies' radii of a predator. */
const PREDATOR_ROOM = 1.6;
/** In body radii: how far apart bugs try to be shown, and how far from its true place one may be. */
const BUG_ROOM = { gap: 2.9, most: 1.5 };

type Unplaced = Omit<Frame, "offsets">;

interface Spacing {
  readonly landmarks: readonly Landmark[];
  readonly opensHeapsWide: boolean | undefined;
}

interface Circle extends Vec {
  readonly radius: number;
}

const isRiding = ({ locomotion }: Spider): boolean => locomotion.kind === "riding";

/**
 * Works out how far from its true place each creature is shown: on the curve of its strand, and clear of a crowd.
 * It eases from the last frame's answer, so nothing pops as it takes off or lands.
 */
export function offsetsFor(frame: Unplaced, spacing: Spacing, last: Frame["offsets"]): Frame["offsets"] {
  const { game, silk, elapsed } = frame;
  const before = new Map(last);
  // One that has just come back would slide in from as far off as its ghost had drifted.
  for (const { id, droppedInAt } of game.world.spiders)
    if (droppedInAt > 0 && game.world.tick - droppedInAt < DROP_IN_TICKS) before.delete(id);
  const fanned = new Map([...fanOut(frame, spacing, before), ...partBugs(frame)]);
  const share = 1 - Math.exp(-EASE_RATE * elapsed);
  return new Map(
    creaturesOf(game.world).map((creature) => {
      const spread = add(silk.offsetOf(game.world.web, creature), fanned.get(creature.id) ?? ZERO);
      const wanted = clearOfPanels(frame, creature, spread);
      const isHeldFast = creature.locomotion.kind === "stuck";
      return [creature.id, isHeldFast ? wanted : mix(before.get(creature.id) ?? wanted, wanted, share)];
    }),
  );
}

/** A creature stands on top of the lowest strand and hangs under the highest, since the panels begin just past them. */
function clearOfPanels(frame: Unplaced, creature: Creature, offset: Vec): Vec {
  const { top, bottom } = betweenPanels(frame.game);
  const { y } = creature.position;
  const margin = EDGE_MARGIN * shownRadiusOf(frame, creature);
  // One that is flying in or out is left to it.
  if (y > bottom + margin || y < top - margin) return offset;
  const nameRoom = creature.kind === "spider" && isCrowd(frame.game.world) ? 0.6 * margin : 0;
  return vec(offset.x, clamp(y + offset.y, top + margin, bottom - margin - nameRoom) - y);
}

function leashFor({ game, isCooperative }: Unplaced, opensHeapsWide: Spacing["opensHeapsWide"]): number {
  if (isCrowd(game.world)) return opensHeapsWide ? LEASH.wide : LEASH.inCrowd;
  return isCooperative ? LEASH.allies : LEASH.usual;
}

function fanOut(
  frame: Unplaced,
  { landmarks, opensHeapsWide }: Spacing,
  before: Frame["offsets"],
): Map<CreatureId, Vec> {
  const { game } = frame;
  const { spiders } = game.world;
  const isCrowded = isCrowd(game.world);
  const gap = frame.isCooperative ? GAP.allies : isCrowded ? GAP.rivalsInCrowd : GAP.rivals;
  const breadth = isCrowded ? TAGGED.breadth : 1;
  const predators = Array.from(predatorsIn(frame), (bug) => ({ ...bug.position, radius: shownRadiusOf(frame, bug) }));
  const room = betweenPanels(game);
  const living = {
    give: 1,
    most: leashFor(frame, opensHeapsWide),
    kept: Math.max(RETURN.leastKept, Math.exp(-RETURN.rate * frame.elapsed)),
  };
  // Each starts from near where it was shown, or a heap would be dealt out afresh in every frame.
  // It is also a hair aside in a way of its own, so that a heap on one spot opens into a ring, and a file into a zigzag.
  const figures = spiders.map((spider) => {
    const body = shownRadiusOf(frame, spider);
    const radius = body * (isRiding(spider) && !isCrowded ? RIDER_ROOM : 1);
    const { give, most, kept } = isAlive(spider) ? living : GHOST;
    const leash = most * radius;
    return {
      spider,
      radius,
      leash,
      give,
      // Its middle is kept out of these.
      clearings: [
        ...clearOfPredators(spider, body, predators),
        ...clearOfLandmarks(spider, radius, isCrowded ? TAGGED : UNTAGGED, landmarks),
      ].filter((clearing) => distance(clearing, spider.position) < clearing.radius + leash),
      // A heap in a corner opens towards the middle, and not under the panels.
      room: grown(room, -EDGE_MARGIN * body),
      at: advance(add(spider.position, scale(before.get(spider.id) ?? ZERO, kept)), atAngle(spider.id * 2.4), 2),
    };
  });
  const nudge = (figure: (typeof figures)[number], way: Vec, length: number): void => {
    const { spider, room, leash, at } = figure;
    const offset = subtract(clampInto(room, advance(at, way, length)), spider.position);
    figure.at = add(spider.position, atMost(offset, leash));
  };
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [index, one] of figures.entries()) {
      for (const other of figures.slice(index + 1)) {
        // Most pairs are far apart, and a vector for each would be much of a frame's garbage.
        const across = (other.at.x - one.at.x) / breadth;
        const down = other.at.y - one.at.y;
        const overlap = (gap * (one.radius + other.radius)) / 2 - Math.sqrt(across * across + down * down);
        if (overlap <= 0) continue;
        const way = towards(ZERO, vec(across, down));
        nudge(one, way, (-overlap * one.give) / (one.give + other.give));
        nudge(other, way, (overlap * other.give) / (one.give + other.give));
      }
    }
    // Landmarks have the last word, or a heap would push its own members back over them.
    for (const figure of figures)
      for (const clearing of figure.clearings) {
        const overlap = clearing.radius - distance(clearing, figure.at);
        if (overlap > 0) nudge(figure, towards(clearing, figure.at), overlap);
      }
  }
  return new Map(figures.map(({ spider, at }) => [spider.id, subtract(at, spider.position)]));
}

/** A living spider is given no more room than it really has, or a bite would come from afar. */
const clearOfPredators = (spider: Spider, body: number, predators: readonly Circle[]): Circle[] =>
  predators.map((predator) => ({
    ...predator,
    radius: Math.min(
      PREDATOR_ROOM * (predator.radius + body),
      isAlive(spider) ? distance(predator, spider.position) : Infinity,
    ),
  }));

const clearOfLandmarks = (
  { position }: Spider,
  body: number,
  { reach, drop }: typeof UNTAGGED,
  landmarks: readonly Landmark[],
): Circle[] =>
  landmarks
    .filter((landmark) => !landmark.isZone || distance(landmark, position) >= landmark.radius)
    .map(({ x, y, radius }) => ({ x, y: y - drop * body, radius: radius + reach * body }));

/** Bugs walk through each other, and a heap of them reads as nothing. One that is caught stays on its strand. */
function partBugs(frame: Unplaced): Map<CreatureId, Vec> {
  const figures = frame.game.world.bugs.map((bug) => ({ bug, radius: shownRadiusOf(frame, bug) }));
  const offsets = new Map<CreatureId, Vec>();
  for (const { bug, radius } of figures) {
    if (bug.locomotion.kind === "stuck") continue;
    let push = ZERO;
    for (const other of figures) {
      const overlap = (BUG_ROOM.gap * (radius + other.radius)) / 2 - distance(bug.position, other.bug.position);
      if (overlap <= 0 || other.bug === bug) continue;
      // Each leans a way of its own, so that two on one spot part too.
      const way = towards(other.bug.position, advance(bug.position, atAngle(bug.id * 2.4), radius / 3));
      push = advance(push, way, overlap / 2);
    }
    if (push !== ZERO) offsets.set(bug.id, atMost(push, BUG_ROOM.most * radius));
  }
  return offsets;
}

const atMost = (offset: Vec, length: number): Vec => scale(offset, Math.min(1, length / magnitude(offset)));
