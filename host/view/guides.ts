// Each player has an arrow that leads to what their phone tells them to go for.

import { boxAround, clampInto, grown } from "../../shared/math/rect.ts";
import { clamp, lastOf, lerp } from "../../shared/math/scalar.ts";
import { advance, distance, dot, towards, type Vec } from "../../shared/math/vec.ts";
import { routeFor, wayAhead, wayAlong } from "../../shared/modes/hints.ts";
import type { Mode } from "../../shared/modes/mode.ts";
import { isAlive, isHidden } from "../../shared/sim/creatures/body.ts";
import { isAiming } from "../../shared/sim/creatures/spiders.ts";
import { footingOf } from "../../shared/sim/web/graph.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { angleOf, atAngle, betweenPanels, type Frame, isCrowd, pulse, shownAt, shownRadiusOf } from "./frame.ts";
import { BEND_STEP, bentArrow, compass, guideArrow, STEM_LENGTH, stem } from "./looks/guide-arrows.ts";
import { turnBetween } from "./puppets/motion.ts";
import { drawRoute } from "./routes.ts";
import { placeOfCompass } from "./spiders.ts";

/** In body radii. */
const REACH = { usual: 2.3, least: 2, cramped: 1.35, pastMount: 1.5, shortOfGoal: 1.5, shortOfPanels: 0.7 };
/** In body radii from a neighbour, where an arrow starts to draw in and where it has; and its size by then. */
const CRAMP = { from: 2.9, full: 1.9, size: 0.8 };
const ARROW_FOR_RADIUS = 35;
const COMPASS_SIZE = 1.25;
/** A route shows once its goal has stayed put, or those of players who go their own way would flash all over the field. */
const SETTLE = { seconds: 0.3, growsSeconds: 0.1, within: 150 };
/** An arrow bends for a turning that is this near. Straight, it would seem to lead away from the goal. */
const BEND = { within: 130, mostSteps: 3 };
/** An arrow that is more than about 45° off its goal seems to lead elsewhere. */
const DETOUR_COSINE = 0.7;
const EASE_RATE = 22;
/** Each spider's goal is looked up this often, so that a crowd's are not all sought in every frame. */
const LOOK_EVERY_SECONDS = 0.15;

interface Guide {
  route: readonly Vec[];
  turn: number;
  doing: string;
  angle: number;
  /** In steps, to the right. */
  bend: number;
  /** From 0, when there is nothing to point at, to 1. */
  presence: number;
  /** From 0 to 1, as it sets off away from its goal. */
  detour: number;
  /** When it last changed to another goal. */
  changedAt: number;
}

export class Guides {
  private readonly guides = new WeakMap<Spider, Guide>();

  /** The whole route is shown in a maze, on a detour, and to a player who is lost. Any more, and players take each other's for their own. */
  draw(frame: Frame, mode: Mode, isMaze = false): void {
    const { game } = frame;
    for (const spider of game.world.spiders) {
      if (!isAlive(spider) || isHidden(game.world, spider) || frame.seatOf(spider.player)?.kind === "bot") continue;
      const guide = this.follow(frame, mode, spider);
      const settled = clamp((frame.seconds - guide.changedAt - SETTLE.seconds) / SETTLE.growsSeconds, 0, 1);
      const need = isCrowd(game.world) ? 0 : isMaze ? 1 : guide.detour;
      const shown = settled * (frame.seatOf(spider.player)?.isSought ? 1 : need);
      if (shown > 0.1) drawRoute(frame, spider, guide.route, shown);
      // In a crowd an arrow would be lost under a neighbour, so it goes on the name tag.
      const badge = placeOfCompass(frame, spider);
      if (badge)
        frame.layers.numbers.draw(compass(spider.team), badge, {
          rotation: guide.angle,
          scale: COMPASS_SIZE * guide.presence * frame.textScale,
        });
      else drawArrow(frame, spider, guide);
    }
  }

  private follow(frame: Frame, mode: Mode, spider: Spider): Guide {
    const guide = this.guides.get(spider) ?? {
      route: [],
      turn: -1,
      doing: "walking",
      angle: 0,
      bend: 0,
      presence: 0,
      detour: 0,
      changedAt: 0,
    };
    this.guides.set(spider, guide);
    const turn = Math.floor(frame.seconds / LOOK_EVERY_SECONDS + spider.id * 0.37);
    const doing = isAiming(frame.game, spider) ? "aiming" : footingOf(spider) ? "walking" : spider.locomotion.kind;
    // An aim, a jump or a ride changes the hint at once, and the arrow has to agree with the phone.
    if (turn !== guide.turn || doing !== guide.doing) {
      const hint = mode.hint?.(frame.game, spider);
      const route = hint && !hint.isPlain ? routeFor(frame.game, spider, hint) : [];
      const [goal, before] = [lastOf(route), lastOf(guide.route)];
      if (!goal || !before || distance(goal, before) > SETTLE.within) guide.changedAt = frame.seconds;
      Object.assign(guide, { turn, route, doing });
    }
    // It is from the spider's true place, since that is where the stick acts.
    const way = wayAlong(guide.route, spider.position);
    const share = Math.min(1, EASE_RATE * frame.elapsed);
    if (way) guide.angle += turnBetween(guide.angle, angleOf(way)) * (guide.presence < 0.1 ? 1 : share);
    const ahead = wayAhead(guide.route, spider.position, BEND.within);
    const bend = way && ahead ? Math.round(turnBetween(angleOf(way), angleOf(ahead)) / BEND_STEP) : 0;
    guide.bend = clamp(bend, -BEND.mostSteps, BEND.mostSteps);
    const straight = towards(spider.position, lastOf(guide.route) ?? spider.position);
    guide.detour = lerp(guide.detour, way && dot(way, straight) < DETOUR_COSINE ? 1 : 0, share);
    guide.presence = lerp(guide.presence, way ? 1 : 0, share);
    return guide;
  }
}

/** It reaches past what hangs under its spider, and stops short of its goal, of its neighbours and of the panels. */
function drawArrow(frame: Frame, spider: Spider, { angle, bend, presence, route }: Guide): void {
  const { game, layers } = frame;
  const [at, radius, way] = [shownAt(frame, spider), shownRadiusOf(frame, spider), atAngle(angle)];
  const isRiding = spider.locomotion.kind === "riding";
  const under = isRiding ? REACH.pastMount : 0;
  const toGoal = distance(at, lastOf(route) ?? at) / radius - REACH.shortOfGoal;
  const ample = clamp(toGoal, REACH.least, REACH.usual + under * Math.max(0, way.y));
  const cramp = crampAt(frame, spider, advance(at, way, ample * radius));
  const reach = lerp(ample, REACH.cramped, cramp) + 0.2 * pulse(frame, 1.5);
  const { top, bottom } = betweenPanels(game);
  const room = { ...game.world.field, top, bottom };
  const head = clampInto(grown(room, -REACH.shortOfPanels * radius), advance(at, way, presence * reach * radius));
  const scale = (presence * radius * lerp(1, CRAMP.size, cramp)) / ARROW_FOR_RADIUS;
  const length = distance(at, head);
  layers[isRiding ? "fixtures" : "aims"].draw(stem(spider.team), advance(head, way, -length / 2), {
    scale: length / STEM_LENGTH,
    scaleY: scale,
    rotation: angle,
  });
  const arrow = bend === 0 || cramp > 0 ? guideArrow(spider.team) : bentArrow(spider.team)(Math.abs(bend));
  layers.guides.draw(arrow, head, { scale, scaleY: bend < 0 ? -scale : scale, rotation: angle });
  frame.captions.keepClear(boxAround(head, head, 0.5 * presence * radius));
}

/** From 0, where an arrow's head would be clear of the other spiders, to 1 where it would be on a face. */
function crampAt(frame: Frame, spider: Spider, head: Vec): number {
  const gaps = frame.game.world.spiders
    .filter((other) => other !== spider && isAlive(other))
    .map((other) => distance(shownAt(frame, other), head) / shownRadiusOf(frame, other));
  return clamp((CRAMP.from - Math.min(...gaps)) / (CRAMP.from - CRAMP.full), 0, 1);
}
