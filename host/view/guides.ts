// Each player has an arrow that leads to what their phone tells them to go for.

import { TURN } from "../../shared/math/angle.ts";
import { lastOf, lerp } from "../../shared/math/scalar.ts";
import { advance, distance, subtract, towards, type Vec } from "../../shared/math/vec.ts";
import { nextStepOn, routeFor } from "../../shared/modes/hints.ts";
import type { Mode } from "../../shared/modes/mode.ts";
import { isAlive, isHidden } from "../../shared/sim/creatures/body.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { angleOf, atAngle, type Frame, isCrowd, pulse, shownAt, shownRadiusOf } from "./frame.ts";
import { INK, teamLook } from "./paper/palette.ts";
import { memoize, picture } from "./paper/picture.ts";
import { shape, stroke } from "./paper/strokes.ts";

/** In body radii. */
const REACH = 2.15;
const NAME_ROOM = 0.6;
const ARROW_FOR_RADIUS = 39;
const ROUTE = { spacing: 56, clearOfGoal: 60, lingersSeconds: 1.5 };
const EASE_RATE = 22;
/** Each spider's goal is looked up this often, so that a crowd's are not all sought in every frame. */
const LOOK_EVERY_SECONDS = 0.15;

/** Its tail is open, so that it joins its stem without a seam. */
const ARROW_PATH = "M-14-10H-3V-24L26 0L-3 24V10H-14";
export const guideArrow = memoize((team: string) =>
  picture(80, 68, (pen) => {
    pen.lineCap = "butt";
    stroke(pen, ARROW_PATH, "#fff", 11);
    shape(pen, ARROW_PATH, teamLook(team).colour, 4);
  }),
);

/** It runs from under the spider to its arrow, so that in a crowd it is plain whose that is. */
const STEM_LENGTH = 64;
const stem = memoize((team: string) =>
  picture(STEM_LENGTH, 34, (pen) => {
    const path = "M-60-10H60V10H-60Z";
    stroke(pen, path, "#fff", 11);
    shape(pen, path, teamLook(team).colour, 4);
  }),
);

interface Guide {
  route: readonly Vec[];
  turn: number;
  angle: number;
  /** From 0, when there is nothing to point at, to 1. */
  presence: number;
  /** When it last pointed round something, and not at its goal. */
  detouredAt: number;
}

const chevron = memoize((team: string) =>
  picture(40, 48, (pen) => {
    const path = "M-6-12L7 0L-6 12";
    stroke(pen, path, "#fff", 17);
    stroke(pen, path, INK, 13);
    stroke(pen, path, teamLook(team).colour, 8);
  }),
);

/** The chevrons are spaced from the goal backwards, so that they keep still while the spider walks. */
function drawRoute(frame: Frame, spider: Spider, route: readonly Vec[], clearOfSpider: number): void {
  const { layers, creatureScale: scale } = frame;
  const at = shownAt(frame, spider);
  let ahead = lastOf(route) ?? at;
  let next = ROUTE.clearOfGoal;
  for (const spot of [...route].reverse()) {
    const length = distance(spot, ahead);
    for (; next < length; next += ROUTE.spacing * scale) {
      const place = advance(ahead, towards(ahead, spot), next);
      if (distance(place, at) > clearOfSpider)
        layers.fixtures.draw(chevron(spider.team), place, { rotation: angleOf(subtract(ahead, spot)), scale });
    }
    next -= length;
    ahead = spot;
  }
}

export class Guides {
  private readonly guides = new WeakMap<Spider, Guide>();

  draw(frame: Frame, mode: Mode): void {
    const { game, layers } = frame;
    for (const spider of game.world.spiders) {
      if (!isAlive(spider) || isHidden(game.world, spider) || frame.seatOf(spider.player)?.kind === "bot") continue;
      const { angle, presence, route, detouredAt } = this.follow(frame, mode, spider);
      const radius = shownRadiusOf(frame, spider);
      const way = atAngle(angle);
      const pastName = isCrowd(game.world) ? NAME_ROOM * Math.max(0, way.y) : 0;
      const reach = (REACH + pastName + 0.2 * pulse(frame, 1.5)) * radius;
      const [at, scale] = [shownAt(frame, spider), (presence * radius) / ARROW_FOR_RADIUS];
      const isDetour = frame.seconds < detouredAt + ROUTE.lingersSeconds;
      // An arrow that sets off away from its goal looks wrong, until the way round is shown too.
      if (frame.seatOf(spider.player)?.isSought || (isDetour && !isCrowd(game.world)))
        drawRoute(frame, spider, route, reach + 0.9 * radius);
      layers.aims.draw(stem(spider.team), advance(at, way, (presence * reach) / 2), {
        scale: (presence * reach) / STEM_LENGTH,
        scaleY: scale,
        rotation: angle,
      });
      layers.guides.draw(guideArrow(spider.team), advance(at, way, presence * reach), { scale, rotation: angle });
    }
  }

  private follow(frame: Frame, mode: Mode, spider: Spider): Guide {
    const guide = this.guides.get(spider) ?? { route: [], turn: -1, angle: 0, presence: 0, detouredAt: -Infinity };
    this.guides.set(spider, guide);
    const turn = Math.floor(frame.seconds / LOOK_EVERY_SECONDS + spider.id * 0.37);
    if (turn !== guide.turn)
      Object.assign(guide, {
        turn,
        route: routeFor(frame.game.world.web, spider, mode.hint?.(frame.game, spider) ?? {}),
      });
    // It is from the spider's true place, since that is where the stick acts.
    const step = nextStepOn(guide.route, spider.position);
    const way = step && subtract(step, spider.position);
    if (step !== lastOf(guide.route)) guide.detouredAt = frame.seconds;
    const share = Math.min(1, EASE_RATE * frame.elapsed);
    if (way) {
      const swing = angleOf(way) - guide.angle;
      guide.angle += (swing - TURN * Math.round(swing / TURN)) * (guide.presence < 0.1 ? 1 : share);
    }
    guide.presence = lerp(guide.presence, way ? 1 : 0, share);
    return guide;
  }
}
