import { clampInto, type Rect } from "../../shared/math/rect.ts";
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
import type { CreatureId } from "../../shared/sim/ids.ts";
import { creaturesOf } from "../../shared/sim/lookup.ts";
import { footingOf } from "../../shared/sim/web/graph.ts";
import type { Creature, Spider } from "../../shared/sim/world.ts";
import { atAngle, type Frame, shownRadiusOf } from "./frame.ts";

/** In body radii: how far apart a crowd tries to stand, and how far from its true place anyone may be shown. */
const FAN = { gap: 3, most: 2.5, passes: 8 };
/** In body radii. */
const EDGE_MARGIN = 0.9;
const EASE_RATE = 16;
/** A rider counts as this many times its size, which leaves room for what it rides. */
const RIDER_ROOM = 1.7;

const isRiding = ({ locomotion }: Spider): boolean => locomotion.kind === "riding";

const including = ({ left, top, right, bottom }: Rect, { x, y }: Vec): Rect => ({
  left: Math.min(left, x),
  top: Math.min(top, y),
  right: Math.max(right, x),
  bottom: Math.max(bottom, y),
});

/**
 * Works out how far from its true place each creature is shown: on the curve of its strand, and clear of a crowd.
 * It eases from the last frame's answer, so nothing pops as it takes off or lands.
 */
export function offsetsFor(frame: Omit<Frame, "offsets">, before: Frame["offsets"]): Frame["offsets"] {
  const { game, silk, elapsed } = frame;
  const fanned = fanOut(
    frame,
    game.world.spiders.filter((spider) => footingOf(spider) || isRiding(spider)),
  );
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
function clearOfPanels(frame: Omit<Frame, "offsets">, creature: Creature, offset: Vec): Vec {
  const { top, bottom } = frame.game.world.web.frame;
  const { y } = creature.position;
  if (y > bottom + 1 || y < top - 1) return offset;
  const margin = EDGE_MARGIN * shownRadiusOf(frame, creature);
  return vec(offset.x, clamp(y + offset.y, top + margin, bottom - margin) - y);
}

function fanOut(frame: Omit<Frame, "offsets">, spiders: readonly Spider[]): Map<CreatureId, Vec> {
  // Each starts a hair aside in a way of its own, so that a heap on one spot opens into a ring, and a file into a zigzag.
  const crowd = spiders.map((spider) => ({
    spider,
    radius: shownRadiusOf(frame, spider) * (isRiding(spider) ? RIDER_ROOM : 1),
    at: advance(spider.position, atAngle(spider.id * 2.4), 2),
    // A heap in a corner opens towards the middle, and not under the panels.
    room: including(frame.game.world.web.frame, spider.position),
  }));
  for (let pass = 0; pass < FAN.passes; pass++) {
    for (const [index, one] of crowd.entries()) {
      for (const other of crowd.slice(index + 1)) {
        const overlap = (FAN.gap * (one.radius + other.radius)) / 2 - distance(one.at, other.at);
        if (overlap <= 0) continue;
        const way = towards(one.at, other.at);
        one.at = clampInto(one.room, advance(one.at, way, -overlap / 2));
        other.at = clampInto(other.room, advance(other.at, way, overlap / 2));
      }
    }
  }
  return new Map(
    crowd.map(({ spider, radius, at }) => {
      const offset = subtract(at, spider.position);
      return [spider.id, scale(offset, Math.min(1, (FAN.most * radius) / magnitude(offset)))];
    }),
  );
}
