import { clamp } from "../../../shared/math/scalar.ts";
import { type Vec, vec } from "../../../shared/math/vec.ts";
import { radiusOf } from "../../../shared/sim/creatures/body.ts";
import { isAiming } from "../../../shared/sim/creatures/spiders.ts";
import { badgeOf } from "../../../shared/sim/lookup.ts";
import { TICK_SECONDS } from "../../../shared/sim/tuning.ts";
import type { Locomotion, Spider } from "../../../shared/sim/world.ts";
import { type Frame, shownAt } from "../frame.ts";
import type { Layer } from "../layer.ts";
import { drawGlow, drawShadow, SPOTLIGHT } from "../looks/glows.ts";
import { digit } from "../looks/marks.ts";
import { BOTH_SIDES } from "../looks/species/anatomy.ts";
import { hatFor } from "./hats.ts";
import { type Dangle, FLAILING, Legs } from "./legs.ts";
import { ease, isBlinking, Spring, wave } from "./motion.ts";
import { Pose } from "./pose.ts";
import {
  abdomen,
  GLANCE,
  hasOpenEyes,
  head,
  LITTLE_WING,
  mat,
  NECK,
  PUPILS,
  SCREEN_EYES,
  SPIDER_RADIUS,
  SPIDER_WRAP,
  type SpiderMood,
  spiderLegs,
} from "./spider-parts.ts";

const STRIDE = 22;
const UP = -Math.PI / 2;
const GULP_SECONDS = 0.35;
/** Tossed up at `speed`, it drops out of sight. */
const FALL = { seconds: 1.1, speed: 240, gravity: 1100, spin: 4 };
/** From the middle of the head to a hat's brim. */
const BROW = 13;

const DANGLES: Partial<Record<Locomotion["kind"], Dangle>> = {
  jumping: { spread: 1.08, sweep: 7, kick: 0, hertz: 0 },
  flying: { spread: 0.75, sweep: -12, kick: 3, hertz: 1.5 },
  riding: { spread: 0.9, sweep: -6, kick: 2, hertz: 1 },
  stuck: { ...FLAILING, spread: 0.8 },
  dead: { ...FLAILING, kick: 13 },
};

export class SpiderPuppet {
  readonly team: string;
  private readonly pose = new Pose();
  private readonly legs: Legs;
  /** Positive is wide and low, and negative tall. */
  private readonly squash = new Spring();
  private readonly swell = new Spring();
  private readonly lean = new Spring();
  private gaze: Vec;
  private height = 0;
  private isCrouching = false;
  private gulpSecondsLeft = 0;
  private lastBadge: number | null = null;
  private was: Locomotion["kind"];
  private lastAliveAt: Vec;

  constructor(spider: Spider) {
    this.team = spider.team;
    this.legs = new Legs(spiderLegs(spider.team), STRIDE);
    this.gaze = spider.facing;
    this.was = spider.locomotion.kind;
    this.lastAliveAt = spider.position;
  }

  /** `member` counts from 0 within its team. */
  draw(frame: Frame, spider: Spider, member: number, elapsed: number): void {
    const { game, layers, textScale } = frame;
    const { pose } = this;
    const { locomotion } = spider;
    const seconds = frame.seconds + spider.id * 0.83;
    const fallen = locomotion.kind === "dead" ? (game.world.tick + frame.blend - locomotion.diedAt) * TICK_SECONDS : 0;
    this.isCrouching = isAiming(game, spider);
    const badge = badgeOf(game, spider);
    this.react(spider, badge, elapsed);
    if (fallen > FALL.seconds) return;
    this.move(frame, spider, fallen, seconds);

    const dangle = DANGLES[locomotion.kind];
    if (dangle) this.legs.dangle(pose, dangle, seconds);
    else this.legs.walk(game.world.web, pose, elapsed);

    const layer = layers.spiders;
    const { scale, alpha } = pose;
    const tilt = pose.rotation - UP;
    const squash = this.squash.value + 0.02 * wave(seconds, 0.9);
    const middle = pose.toWorld(-4 - 14 * squash, 0);
    const body = { scale: scale * (1 + squash), scaleY: scale * (1 - squash), rotation: tilt, alpha };
    if (locomotion.kind !== "dead") {
      drawShadow(layers.fixtures, pose.at, 42 * scale, this.height, 1);
      // Under the bugs, so that it never veils a predator.
      drawGlow(layers.fixtures, SPOTLIGHT, pose.toWorld(4, 0), 62 * scale, 0.8);
    }
    this.legs.draw(layer, pose);
    if (locomotion.kind === "flying") this.drawWings(layer, seconds);
    layer.draw(mat(spider.team), middle, body);
    // The head goes behind, because a drop without its tip is a circle.
    this.drawHead(frame, spider, member, squash, seconds);
    layer.draw(abdomen(spider.team), middle, body);
    if (locomotion.kind === "stuck") pose.draw(layer, SPIDER_WRAP, middle, tilt);
    if (locomotion.kind === "dead") return;
    const number = { scale: Math.max(scale * 1.15, textScale) };
    layer.draw(digit(badge), middle, number);

    // Depth would otherwise lose a spider in a queue, just when its player needs it most.
    if (!frame.standees.some((standee) => standee.hides?.(spider.position))) return;
    for (const art of [mat(spider.team), abdomen(spider.team)]) layers.weather.draw(art, middle, body);
    layers.weather.draw(digit(badge), middle, number);
  }

  /** Starts whatever the changes since the last frame call for. */
  private react(spider: Spider, badge: number, elapsed: number): void {
    const { kind } = spider.locomotion;
    if (this.was === "dead" && kind !== "dead") this.swell.value = -0.7;
    else if (isAirborne(this.was) && !isAirborne(kind)) this.squash.value = 0.36;
    this.gulpSecondsLeft -= elapsed;
    if (badge > (this.lastBadge ?? badge) && this.was !== "dead") {
      this.gulpSecondsLeft = GULP_SECONDS;
      this.swell.value = 0.28;
    }
    this.was = kind;
    this.lastBadge = badge;

    const { facing } = spider;
    const isMoving = spider.position.x !== spider.previous.x || spider.position.y !== spider.previous.y;
    const drawnOut = 0.18 * (Math.abs(facing.x) - Math.abs(facing.y));
    this.squash.pullTo(kind === "jumping" ? drawnOut : this.isCrouching ? 0.17 : 0, elapsed);
    this.swell.pullTo(0, elapsed);
    this.lean.pullTo(facing.x * (kind === "jumping" ? 0.35 : isMoving ? 0.14 : this.isCrouching ? -0.1 : 0), elapsed);
    this.height = ease(this.height, isAirborne(kind) ? 1 : 0, 16, elapsed);
    this.gaze = vec(ease(this.gaze.x, facing.x, 18, elapsed), ease(this.gaze.y, facing.y, 18, elapsed));
  }

  private move(frame: Frame, spider: Spider, fallen: number, seconds: number): void {
    const { kind } = spider.locomotion;
    const radius = radiusOf(frame.game, spider);
    const scale = (radius / SPIDER_RADIUS) * (1 + this.swell.value + 0.15 * this.height);
    if (kind === "dead") {
      const { x, y } = this.lastAliveAt;
      const drop = (0.5 * FALL.gravity * fallen - FALL.speed) * fallen;
      const share = fallen / FALL.seconds;
      this.pose.set(
        vec(x, y + drop),
        UP + FALL.spin * fallen,
        scale * (1 - 0.35 * share),
        clamp(3 * (1 - share), 0, 1),
      );
      return;
    }
    this.lastAliveAt = shownAt(frame, spider);
    const struggle = kind === "stuck" ? 0.2 * wave(seconds, 3.3) : 0;
    this.pose.set(this.lastAliveAt, UP + this.lean.value + struggle, scale, 1);
  }

  private drawWings(layer: Layer, seconds: number): void {
    const { pose } = this;
    for (const side of BOTH_SIDES) {
      const rotation = pose.rotation - UP + side * (0.4 * wave(seconds, 7.3) - 0.1);
      pose.draw(layer, LITTLE_WING, pose.toWorld(8, 12 * side), rotation, side, 1);
    }
  }

  private drawHead(frame: Frame, spider: Spider, member: number, squash: number, seconds: number): void {
    const { pose, gaze } = this;
    const layer = frame.layers.spiders;
    const isBot = frame.seatOf(spider.player)?.kind === "bot";
    const mood = this.moodOf(spider, seconds);
    const up = NECK * (1 - 1.2 * squash) - 2 * gaze.y;
    const aside = 6 * gaze.x;
    const tilt = pose.rotation - UP;
    pose.draw(layer, head(isBot)(spider.team)(mood), pose.toWorld(up, aside), tilt);
    if (hasOpenEyes(mood)) {
      const eyesAt = pose.toWorld(up - GLANCE.y * gaze.y, aside + GLANCE.x * gaze.x);
      pose.draw(layer, isBot ? SCREEN_EYES : PUPILS, eyesAt, tilt);
    }
    const hat = hatFor(member);
    // A hat lifts off in the air, and tips back when its wearer sets off.
    if (hat)
      pose.draw(layer, hat, pose.toWorld(up + BROW + 5 * this.height, aside), tilt + 0.1 - 1.5 * this.lean.value);
  }

  private moodOf(spider: Spider, seconds: number): SpiderMood {
    const { kind } = spider.locomotion;
    if (kind === "dead") return "dead";
    if (kind === "stuck") return "alarmed";
    if (this.gulpSecondsLeft > 0) return "gulping";
    if (this.isCrouching) return "aiming";
    return isBlinking(seconds) ? "blinking" : "usual";
  }
}

const isAirborne = (kind: Locomotion["kind"]): boolean => kind === "jumping" || kind === "flying";
