import { WINDING_UP } from "../../../shared/content/gaits/mind.ts";
import { clamp, lerp } from "../../../shared/math/scalar.ts";
import { trickProgress } from "../../../shared/sim/creatures/bugs.ts";
import { isThreatened } from "../../../shared/sim/creatures/threats.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import type { Bug } from "../../../shared/sim/world.ts";
import { predatorsIn } from "../danger.ts";
import { angleOf, type Frame, shownAt, shownRadiusOf } from "../frame.ts";
import type { Layer } from "../layer.ts";
import { drawGlow, drawShadow, LANTERN_GLOW } from "../looks/glows.ts";
import { type BugLook, isWing, type Limb, sidesOf } from "../looks/species/anatomy.ts";
import { LOOK_RADIUS, lookOf } from "../looks/species.ts";
import type { Cutout } from "../paper/cutouts.ts";
import { group, line, pieceOf } from "../paper/cutouts.ts";
import { type Expression, eyesOf } from "../paper/faces.ts";
import { memoize } from "../paper/picture.ts";
import { type Dangle, FLAILING, Legs } from "./legs.ts";
import { ease, isBlinking, Spring, turnBetween, wave } from "./motion.ts";
import { Pose } from "./pose.ts";
import { WormBody } from "./worm-body.ts";

const STRIDE = 15;
/** A bug that is moving on shrinks into the distance. */
const LEAVING_TICKS = ticks(0.7);
const TUCKED: Dangle = { spread: 0.8, sweep: -5, kick: 1.5, hertz: 1.5 };
const LEAPING: Dangle = { spread: 0.9, sweep: -18, kick: 0, hertz: 0 };
/** Fruit is painted like a bug, so it is upright when it faces down the screen. */
const UPRIGHT = Math.PI / 2;

const bodyPiece = memoize((look: BugLook) =>
  memoize((expression: Expression) => pieceOf(group(...look.body, eyesOf(look.face, expression)))),
);
const limbPiece = memoize(({ cutout, root }: Limb) => pieceOf(cutout, root));

const thread = (path: string): Cutout => group(line(path, 5), line(path, 2.8, "#fff"));

/** Turns of silk round a body that faces right. They leave the head bare, and colour showing between them. */
const WRAP = pieceOf(group(thread("M-15 -15Q-17 2 -10 17"), thread("M-2 -18Q-2 -2 -9 17")));

export class BugPuppet {
  private readonly pose = new Pose();
  private readonly legs: Legs;
  private readonly worm: WormBody | null;
  /** Positive is flattened, and negative drawn out. */
  private readonly squash = new Spring();
  /** How far feelers and tail lag behind a turn. */
  private readonly lag = new Spring();
  /** From 0 to 1, as it warns of a trick or a strike. */
  private readonly rearing = new Spring();
  private heading: number;
  private height: number;
  private wasAirborne = false;
  /** Its own clock, so that no two bugs move in step. */
  private seconds = 0;
  private agitation = 0;

  constructor(bug: Bug) {
    const { legs = [], segments } = lookOf(bug.species, bug.points);
    this.legs = new Legs(legs, STRIDE);
    this.worm = segments ? new WormBody(segments) : null;
    this.heading = headingOf(bug);
    this.height = isAirborne(bug) ? 1 : 0;
  }

  draw(frame: Frame, bug: Bug): void {
    const { game, layers, elapsed } = frame;
    const { pose } = this;
    const look = lookOf(bug.species, bug.points);
    const isStuck = bug.locomotion.kind === "stuck";
    this.seconds = frame.seconds + bug.id * 0.83;
    this.move(frame, bug, look, elapsed);

    const { seconds, height } = this;
    if (isStuck) this.legs.dangle(pose, FLAILING, seconds);
    else if (isAirborne(bug)) this.legs.dangle(pose, bug.locomotion.kind === "jumping" ? LEAPING : TUCKED, seconds);
    else if (look.legs) this.legs.walk(game.world.web, pose, elapsed);
    this.worm?.follow(pose, this.heading, isStuck ? "stuck" : bug.mind.activity, elapsed);

    // Only a face matters more than a predator, so it goes over legs, arrows and labels.
    const layer = predatorsIn(frame).has(bug) ? layers.predators : layers.bugs;
    const squash = this.squash.value + 0.02 * wave(seconds, 0.8);
    const expression = expressionOf(frame, bug, seconds);
    if (this.worm) this.worm.draw(layer, layers.fixtures, pose, 0.5 * this.agitation, seconds);
    else if (frame.hasAmbience) drawShadow(layers.fixtures, pose.at, LOOK_RADIUS * pose.scale, height, pose.alpha);
    this.legs.draw(layer, pose);
    for (const limb of look.limbs ?? []) if (!isWing(limb)) this.drawLimb(layer, limb);
    pose.draw(layer, bodyPiece(look)(expression), pose.at, pose.rotation, 1 - squash, 1 + squash);
    if (look.lantern !== undefined) {
      const brightness = frame.isCalm ? 0.5 : clamp(0.3 + 1.5 * wave(seconds, 0.8), 0, 0.85);
      drawGlow(layer, LANTERN_GLOW, pose.toWorld(look.lantern, 0), 40 * pose.scale, brightness * pose.alpha);
    }
    for (const limb of look.limbs ?? []) if (isWing(limb)) this.drawLimb(layer, limb);
    if (isStuck) pose.draw(layer, WRAP, pose.at, this.heading);
  }

  private move(frame: Frame, bug: Bug, look: BugLook, elapsed: number): void {
    const { game } = frame;
    const { seconds } = this;
    const { kind } = bug.locomotion;
    const turn = ease(0, turnBetween(this.heading, headingOf(bug)), this.worm ? 8 : 13, elapsed);
    this.heading += turn;
    this.lag.value = clamp(this.lag.value - 0.7 * turn, -0.7, 0.7);
    this.lag.pullTo(0, elapsed);

    // To wind up, a bug with claws rears and any other crouches.
    const isWindingUp = kind !== "stuck" && bug.mind.activity === WINDING_UP;
    const rears = isWindingUp && look.limbs?.some(({ motion }) => motion === "claw");
    const rearing = this.rearing.pullTo(rears ? 0.8 : (trickProgress(game, bug) ?? 0), elapsed);

    const airborne = isAirborne(bug);
    if (this.wasAirborne && !airborne) this.squash.value = 0.25;
    this.wasAirborne = airborne;
    this.squash.pullTo(kind === "jumping" ? -0.15 : isWindingUp && !rears ? 0.22 : 0, elapsed);
    this.height = ease(this.height, airborne ? 1 : 0, 12, elapsed);
    // A struggle comes in fits.
    this.agitation = kind === "stuck" ? 0.65 + 0.35 * wave(seconds, 0.7) : 0;

    const shake = frame.isCalm ? 0 : 0.26 * this.agitation * wave(seconds, 3.3) + 0.08 * rearing * wave(seconds, 9);
    const sway = 0.06 * this.height * wave(seconds, 1.3);
    const size = 1 + 0.35 * rearing + (kind === "jumping" ? 0.18 : 0.04) * this.height;
    const presence = kind === "stuck" ? 1 : clamp((bug.leavesAt - game.world.tick) / LEAVING_TICKS, 0.05, 1);
    this.pose.set(
      shownAt(frame, bug),
      this.heading + shake + sway,
      (presence * size * shownRadiusOf(frame, bug)) / LOOK_RADIUS,
      1,
    );
  }

  private drawLimb(layer: Layer, limb: Limb): void {
    const { pose } = this;
    const lag = isWing(limb) || limb.motion === "claw" ? 0 : this.lag.value;
    for (const side of sidesOf(limb)) {
      const root = pose.toWorld(limb.root.x, limb.root.y * side);
      const rotation = pose.rotation + lag + side * this.swingOf(limb, side);
      pose.draw(layer, limbPiece(limb), root, rotation, 1, side * this.breadthOf(limb));
    }
  }

  /** How far a limb is turned from its place in the portrait. */
  private swingOf({ motion, root, fold }: Limb, side: number): number {
    const { seconds, agitation, height } = this;
    switch (motion) {
      case "feeler":
        return 0.12 * wave(seconds, 1.1, side) + 0.3 * agitation * wave(seconds, 4, side) + 0.15 * height;
      case "tail":
        return 0.07 * wave(seconds, 1.6) + 0.3 * agitation * wave(seconds, 3.3, -1.5);
      case "claw":
        return Math.sign(root.x) * (0.1 + 0.12 * wave(seconds, 1.7) + 0.9 * this.rearing.value);
      case "buzz":
        return fold * (1 - height) + 0.32 * Math.max(height, agitation) * wave(seconds, 13.7);
      case "flap":
        return 0;
    }
  }

  /** A wing that is raised looks narrower from above. */
  private breadthOf({ motion }: Limb): number {
    if (motion !== "flap") return 1;
    const effort = Math.max(this.height, this.agitation);
    return lerp(0.9 + 0.1 * wave(this.seconds, 0.5), 0.78 + 0.24 * wave(this.seconds, 3.7), effort);
  }
}

/** Whether it is food or a threat shows in its face, whatever its species looks like at rest. */
function expressionOf(frame: Frame, bug: Bug, seconds: number): Expression {
  if (predatorsIn(frame).has(bug)) return "menacing";
  if (bug.locomotion.kind === "stuck" || isThreatened(frame.game, bug)) return "alarmed";
  return isBlinking(seconds) ? "blinking" : "meek";
}

const headingOf = (bug: Bug): number => (bug.species === "fruit" ? UPRIGHT : angleOf(bug.facing));

const isAirborne = ({ locomotion: { kind } }: Bug): boolean => kind === "flying" || kind === "jumping";
