import { Attention } from "../../../bots/attention.ts";
import { Hands } from "../../../bots/hands.ts";
import type { Pilot, Smells } from "../../../bots/pilot.ts";
import type { Skill } from "../../../bots/skills.ts";
import { steerAlong } from "../../../bots/steering.ts";
import { heading, rotate } from "../../../math/angle.ts";
import { between, type Random } from "../../../math/random.ts";
import { towards, type Vec, ZERO } from "../../../math/vec.ts";
import type { Command } from "../../../protocol/command.ts";
import { buttonOf } from "../../../sim/creatures/button.ts";
import { planJump } from "../../../sim/creatures/plan-jump.ts";
import { isAiming } from "../../../sim/creatures/spiders.ts";
import type { PlayerId } from "../../../sim/ids.ts";
import { findSpider } from "../../../sim/lookup.ts";
import { ticks } from "../../../sim/tuning.ts";
import { footingOf } from "../../../sim/web/graph.ts";
import { nearestPlace } from "../../../sim/web/nearby.ts";
import type { Place, Spider } from "../../../sim/world.ts";
import type { FeastGame } from "../state.ts";
import { Flight } from "./flight.ts";
import { pointToAimAt, type Target } from "./jumps.ts";
import { lookAround } from "./outlook.ts";
import type { Persona } from "./personas.ts";
import type { Plan } from "./plan.ts";
import { Planner } from "./planner.ts";

/** It aims long enough for the room to see the preview, and gives up if its spider has not stopped by then. */
const AIM_SECONDS = { least: 0.2, most: 0.8 };
/** After letting go it watches for its spider to take off, for up to this long. */
const WATCH_SECONDS = 0.4;
/** If its spider did not take off, it walks on a little before it tries again. */
const BETWEEN_JUMPS_SECONDS = 0.9;

/** Turns plans into commands. */
export class FeastBot implements Pilot<FeastGame> {
  readonly planner: Planner;
  private readonly hands = new Hands();
  private plan: Plan = { kind: "wait" };
  private flight: Flight | null = null;
  private readonly attention: Attention;
  private plansAt = 0;
  private pressedAt = -Infinity;
  private watchesUntil = 0;

  constructor(
    private readonly player: PlayerId,
    readonly persona: Persona,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {
    this.planner = new Planner(random);
    this.attention = new Attention(skill, random);
  }

  get personaId(): string {
    return this.persona.id;
  }

  get smells(): Smells | null {
    return this.planner.smells;
  }

  command(game: FeastGame): Command {
    const { world } = game;
    if (!this.attention.takeTurn(world.tick)) return this.hands.command;
    const me = findSpider(world, this.player);
    const footing = me && footingOf(me);
    if (!footing) this.watchesUntil = 0;
    if (me?.locomotion.kind !== "flying") this.flight = null;
    if (me?.locomotion.kind === "flying" && this.hands.isHolding) this.flyOn(game, me);
    else if (this.hands.isHolding) this.finishAiming(game, me);
    else if (me?.locomotion.kind === "jumping") this.prepareToLand(game, me, me.locomotion.to);
    else if (me && footing && world.tick >= this.watchesUntil) this.decide(game, me, footing);
    else this.hands.steer();
    return this.hands.command;
  }

  /** In the air it already points the way that it will go on. */
  private prepareToLand(game: FeastGame, me: Spider, landing: Vec): void {
    const landed = Object.assign({}, me, { position: landing });
    if (this.plan.kind !== "walk") this.replan(game, landed, nearestPlace(game.world.web, landing), false);
    this.walkOn(landing);
  }

  private replan(game: FeastGame, me: Spider, footing: Place, mayJump: boolean): void {
    this.plan = this.planner.plan(lookAround(game, me, footing, this.persona, this.skill), mayJump);
    this.plansAt = game.world.tick + ticks(this.persona.reactionSeconds * this.skill.reactionFactor);
  }

  private walkOn(position: Vec): void {
    const way = this.plan.kind === "walk" ? steerAlong(this.plan.path, position) : ZERO;
    this.hands.steer(typeof way === "string" ? ZERO : way);
  }

  private decide(game: FeastGame, me: Spider, footing: Place): void {
    const { tick } = game.world;
    if (this.attention.daydreams(tick)) {
      this.hands.steer();
      return;
    }
    const isOutOfPath = this.plan.kind === "walk" && typeof steerAlong(this.plan.path, me.position) === "string";
    if (tick >= this.plansAt || isOutOfPath)
      this.replan(game, me, footing, tick >= this.pressedAt + ticks(BETWEEN_JUMPS_SECONDS));

    const { plan } = this;
    if (plan.kind === "walk" || plan.kind === "wait") this.walkOn(me.position);
    else {
      this.hands.steer(plan.kind === "jump" ? this.aimAt(me, plan.target) : ZERO);
      this.hands.press();
      this.pressedAt = tick;
      if (plan.kind === "jump" && plan.hasty) this.release(tick);
    }
  }

  private flyOn(game: FeastGame, me: Spider): void {
    this.flight ??= new Flight(this.plan.kind === "fly" ? this.plan.target : null);
    const next = this.flight.next(game, me);
    if (next === "land") this.release(game.world.tick);
    else this.hands.steer(next ?? ZERO);
  }

  private aimAt(me: Spider, target: Target): Vec {
    const error = this.persona.aimErrorDegrees * this.skill.aimErrorFactor;
    return rotate(towards(me.position, pointToAimAt(me, target)), heading(between(this.random, [-error, error])));
  }

  /** Once it has stopped, corrects its aim and lets go. Centring the stick first calls a refused jump off. */
  private finishAiming(game: FeastGame, me: Spider | undefined): void {
    const { tick } = game.world;
    const { plan } = this;
    const hasStopped = me !== undefined && isAiming(game, me);
    if (plan.kind === "fly" && tick < this.pressedAt + ticks(AIM_SECONDS.most)) return;
    if (plan.kind !== "jump") this.release(tick);
    else if (tick >= this.pressedAt + ticks(hasStopped ? AIM_SECONDS.least : AIM_SECONDS.most)) {
      const aim = hasStopped ? this.aimAt(me, plan.target) : ZERO;
      const isAllowed = hasStopped && (buttonOf(game, me).aimed !== undefined || planJump(game, me, aim).allowed);
      this.hands.steer(isAllowed ? aim : ZERO);
      this.plan = { kind: "wait" };
      if (isAllowed) this.release(tick);
    }
  }

  private release(tick: number): void {
    this.hands.release();
    this.pressedAt = tick;
    this.plan = { kind: "wait" };
    this.watchesUntil = tick + ticks(WATCH_SECONDS);
  }
}
