import { BODY_RADIUS, type Costume } from "../../../shared/art/spider.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import { type Vec, vec } from "../../../shared/math/vec.ts";
import type { TeamName } from "../../../shared/protocol/teams.ts";
import { isBumpReady } from "../../../shared/sim/creatures/assist.ts";
import { isAiming } from "../../../shared/sim/creatures/spiders.ts";
import { isThreatened } from "../../../shared/sim/creatures/threats.ts";
import { badgeOf } from "../../../shared/sim/lookup.ts";
import { TICK_SECONDS } from "../../../shared/sim/tuning.ts";
import type { Locomotion, Spider } from "../../../shared/sim/world.ts";
import { menaceOf } from "../danger.ts";
import { type Frame, isCrowd, shownAt, shownRadiusOf } from "../frame.ts";
import type { Layer } from "../layer.ts";
import { drawShadow } from "../looks/glows.ts";
import { BOTH_SIDES } from "../looks/species/anatomy.ts";
import { type Dangle, FLAILING, Legs } from "./legs.ts";
import { ease, isBlinking, Spring, wave } from "./motion.ts";
import { Pose } from "./pose.ts";
import {
  AERIAL_PIECE,
  body,
  face,
  hasOpenEyes,
  hat,
  LIFEBUOY,
  LITTLE_WING,
  PUPILS_PIECE,
  SPIDER_WRAP,
  type SpiderMood,
  spiderLegs,
} from "./spider-parts.ts";

const STRIDE = 24;
/** A crowd tucks its legs in, which leaves room for larger faces. */
const LEGS_IN_CROWD = 0.74;
const UP = -Math.PI / 2;
/** A face keeps its delight at a gain, or its daze at a knock, for this long. */
const FEELING_SECONDS = 0.7;
/** Tossed up at `speed`, it drops out of sight. */
const FALL = { seconds: 1.1, speed: 240, gravity: 1100, spin: 4 };
/** How far the face turns towards what it looks at, and the pupils on top of that. */
const GLANCE = { face: 3.5, pupils: 3.5 };

const DANGLES: Partial<Record<Locomotion["kind"], Dangle>> = {
  jumping: { spread: 1.08, sweep: 7, kick: 0, hertz: 0 },
  flying: { spread: 0.75, sweep: -12, kick: 3, hertz: 1.5 },
  riding: { spread: 0.9, sweep: -6, kick: 2, hertz: 1 },
  stuck: { ...FLAILING, spread: 0.8 },
  dead: { ...FLAILING, kick: 13 },
};

export class SpiderPuppet {
  readonly team: TeamName;
  private readonly pose = new Pose();
  private readonly hips = new Pose();
  private readonly legs: Legs;
  /** Positive is wide and low, and negative tall. */
  private readonly squash = new Spring();
  private readonly swell = new Spring();
  private readonly lean = new Spring();
  private gaze: Vec;
  private height = 0;
  private isCrouching = false;
  private feeling: { readonly mood: SpiderMood; secondsLeft: number } = { mood: "usual", secondsLeft: 0 };
  private lastBadge: number | null = null;
  private was: Locomotion["kind"];
  private lastAliveAt: Vec;

  constructor(spider: Spider) {
    this.team = spider.team as TeamName;
    this.legs = new Legs(spiderLegs(this.team), STRIDE);
    this.gaze = spider.facing;
    this.was = spider.locomotion.kind;
    this.lastAliveAt = spider.position;
  }

  draw(frame: Frame, spider: Spider): void {
    const { game, layers, elapsed } = frame;
    const { pose, hips } = this;
    const { locomotion } = spider;
    const seconds = frame.seconds + spider.id * 0.83;
    const fallen = locomotion.kind === "dead" ? (game.world.tick + frame.blend - locomotion.diedAt) * TICK_SECONDS : 0;
    this.isCrouching = isAiming(game, spider);
    this.react(spider, badgeOf(game, spider), elapsed);
    if (fallen > FALL.seconds) return;
    this.move(frame, spider, fallen, seconds);

    hips.set(pose.at, pose.rotation, pose.scale * (isCrowd(game.world) ? LEGS_IN_CROWD : 1), pose.alpha);
    const dangle = DANGLES[locomotion.kind];
    if (dangle) this.legs.dangle(hips, dangle, seconds);
    else this.legs.walk(game.world.web, hips, elapsed);

    if (locomotion.kind !== "dead" && frame.hasAmbience)
      drawShadow(layers.fixtures, pose.at, 50 * pose.scale, this.height, 1.5);
    // In a crowd, no leg crosses a face.
    this.legs.draw(layers.legs, hips);
    if (locomotion.kind === "flying") this.drawWings(layers.spiders, seconds);
    this.drawBody(layers.spiders, frame, spider, seconds);
  }

  /** Starts whatever the changes since the last frame call for. */
  private react(spider: Spider, badge: number, elapsed: number): void {
    const { kind } = spider.locomotion;
    if (this.was === "dead" && kind !== "dead") this.swell.value = -0.7;
    else if (isAirborne(this.was) && !isAirborne(kind)) this.squash.value = 0.36;
    this.feeling.secondsLeft -= elapsed;
    if (spider.shove) this.feeling = { mood: "dizzy", secondsLeft: FEELING_SECONDS };
    if (badge > (this.lastBadge ?? badge) && this.was !== "dead") {
      this.feeling = { mood: "delighted", secondsLeft: FEELING_SECONDS };
      this.swell.value = 0.28;
    }
    this.was = kind;
    this.lastBadge = badge;

    const { facing } = spider;
    const isMoving = spider.position.x !== spider.previous.x || spider.position.y !== spider.previous.y;
    const drawnOut = 0.1 * (Math.abs(facing.x) - Math.abs(facing.y));
    this.squash.pullTo(kind === "jumping" ? drawnOut : this.isCrouching ? 0.17 : 0, elapsed);
    this.swell.pullTo(0, elapsed);
    this.lean.pullTo(facing.x * (kind === "jumping" ? 0.35 : isMoving ? 0.14 : this.isCrouching ? -0.1 : 0), elapsed);
    this.height = ease(this.height, isAirborne(kind) ? 1 : 0, 16, elapsed);
    this.gaze = vec(ease(this.gaze.x, facing.x, 18, elapsed), ease(this.gaze.y, facing.y, 18, elapsed));
  }

  private move(frame: Frame, spider: Spider, fallen: number, seconds: number): void {
    const { kind } = spider.locomotion;
    const scale = (shownRadiusOf(frame, spider) / BODY_RADIUS) * (1 + this.swell.value + 0.15 * this.height);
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

  private drawBody(layer: Layer, frame: Frame, spider: Spider, seconds: number): void {
    const { pose, gaze, team } = this;
    const { member = 0, isBot = false }: Partial<Costume> = frame.seatOf(spider.player)?.costume ?? {};
    const mood = this.moodOf(frame, spider, seconds);
    const tilt = pose.rotation - UP;
    const squash = this.squash.value + 0.02 * wave(seconds, 0.9);
    const at = (up: number, glance: number): Vec => pose.toWorld(up - 20 * squash - glance * gaze.y, glance * gaze.x);
    if (isBot) pose.draw(layer, AERIAL_PIECE, at(0, 0), tilt);
    pose.draw(layer, body(team), at(0, 0), tilt, 1 + squash, 1 - squash);
    // A hat lifts off in the air, and tips back when its wearer sets off.
    if (member > 0) pose.draw(layer, hat(team)(member), at(6 * this.height - 20 * squash, 0), tilt - this.lean.value);
    if (isBumpReady(frame.game, spider)) pose.draw(layer, LIFEBUOY, at(0, 0), tilt);
    pose.draw(layer, face(mood), at(0, GLANCE.face), tilt);
    if (hasOpenEyes(mood)) pose.draw(layer, PUPILS_PIECE, at(0, GLANCE.face + GLANCE.pupils), tilt);
    if (spider.locomotion.kind === "stuck") pose.draw(layer, SPIDER_WRAP, at(0, 0), tilt);
  }

  private moodOf(frame: Frame, spider: Spider, seconds: number): SpiderMood {
    const { kind } = spider.locomotion;
    if (kind === "dead") return "dead";
    if (this.feeling.secondsLeft > 0) return this.feeling.mood;
    if (kind === "stuck" || isThreatened(frame.game, spider)) return "alarmed";
    if (this.isCrouching) return "aiming";
    if (menaceOf(frame, spider) > 0) return "hungry";
    return isBlinking(seconds) ? "blinking" : "usual";
  }
}

const isAirborne = (kind: Locomotion["kind"]): boolean => kind === "jumping" || kind === "flying";
