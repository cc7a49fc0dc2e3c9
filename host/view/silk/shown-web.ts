import { TURN } from "../../../shared/math/angle.ts";
import { lerp } from "../../../shared/math/scalar.ts";
import { advance, distance, dot, mix, pointOf, subtract, type Vec, vec, ZERO } from "../../../shared/math/vec.ts";
import type { GameEvent } from "../../../shared/sim/events.ts";
import type { Game } from "../../../shared/sim/game.ts";
import type { KnotId, StrandId } from "../../../shared/sim/ids.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { isOnStrand, knotOf, strandOf } from "../../../shared/sim/web/graph.ts";
import { strandsWithin } from "../../../shared/sim/web/nearby.ts";
import type { Creature, Strand, Web } from "../../../shared/sim/world.ts";
import { type Sag, sagOf } from "./sag.ts";
import { Thread } from "./thread.ts";

const TWANG = { ticks: ticks(0.7), swings: 4, reach: 12, perLength: 0.05, most: 16 };
/** A strand gives this much under a spider, and trembles this much with each step. */
const UNDERFOOT = { dip: 7, tremble: 2.5, hertz: 5, fullLength: 200 };
/** A trapped bug drags its strand this far, in fits. */
const STRUGGLE = { least: 16, most: 34, hertz: 1.3 };
const RECOIL_TICKS = ticks(0.45);
const PLUCKS: readonly GameEvent["type"][] = ["landed", "jumped", "stuck", "mended"];

/** Where the silk is drawn, frame by frame: how it sags, twangs, and is dragged about. */
export class ShownWeb {
  private game: Game | null = null;
  private readonly pluckedAt = new Map<StrandId, number>();
  private recoils: { readonly root: Vec; readonly tip: Vec; readonly tick: number }[] = [];
  private sag: Sag | null = null;
  private resting = new Map<StrandId, readonly [Thread]>();
  private moving = new Map<StrandId, readonly Thread[]>();
  private now = 0;

  notice(game: Game, events: readonly GameEvent[]): void {
    const { web, tick } = game.world;
    const isNew = game !== this.game;
    this.game = game;
    for (const [id, at] of this.pluckedAt) if (isNew || tick - at > TWANG.ticks) this.pluckedAt.delete(id);
    this.recoils = this.recoils.filter((recoil) => !isNew && tick - recoil.tick < RECOIL_TICKS);
    for (const event of events) {
      if (event.type === "cut") this.recoils.push(...event.ends.map((root) => ({ root, tip: event.at, tick })));
      if (event.type === "reeled") this.recoils.push({ root: event.at, tip: event.tip, tick });
      if (!PLUCKS.includes(event.type)) continue;
      for (const { id } of strandsWithin(web, event.at, TWANG.reach)) this.pluckedAt.set(id, tick);
    }
  }

  /** Call once a frame, before the rest. */
  arrange(game: Game, blend: number, isCalm: boolean): void {
    if (game !== this.game) this.notice(game, []);
    const { web, tick, spiders, bugs } = game.world;
    const seconds = (tick + blend) / ticks(1);
    this.now = tick + blend;
    // A map that is cleared in every frame keeps its old entries from the quick collector, which brings on slow collections.
    this.moving = new Map();
    if (sagOf(web) !== this.sag) this.hang(web, sagOf(web));
    const loads = new Map<StrandId, number>();
    for (const { locomotion, position, previous } of spiders) {
      if (!isOnStrand(locomotion)) continue;
      const { direction, length } = strandOf(web, locomotion.strand);
      const slack = Math.min(1, length / UNDERFOOT.fullLength) * Math.sin((Math.PI * locomotion.along) / length);
      const isWalking = !isCalm && (position.x !== previous.x || position.y !== previous.y);
      const tremble = isWalking ? UNDERFOOT.tremble * Math.sin(seconds * UNDERFOOT.hertz * TURN) : 0;
      loads.set(locomotion.strand, slack * (UNDERFOOT.dip * direction.x + tremble));
    }
    for (const id of new Set([...loads.keys(), ...(isCalm ? [] : this.pluckedAt.keys())])) {
      const [rest] = this.resting.get(id) ?? [];
      if (!rest) continue;
      const bow = rest.bow + (loads.get(id) ?? 0) + (isCalm ? 0 : this.twangOf(strandOf(web, id)));
      this.moving.set(id, [new Thread(rest.a, rest.b, bow)]);
    }
    for (const { id, locomotion } of bugs) {
      const [thread, isAlreadyDragged] =
        locomotion.kind === "stuck" ? this.threadsOf(strandOf(web, locomotion.strand)) : [];
      if (locomotion.kind !== "stuck" || !thread || isAlreadyDragged) continue;
      const fit = isCalm ? 0.5 : Math.abs(Math.sin(seconds * STRUGGLE.hertz * Math.PI + id));
      const away = dot(thread.across, vec(0.3, 1)) < 0 ? -1 : 1;
      const share = locomotion.along / strandOf(web, locomotion.strand).length;
      const held = advance(
        mix(thread.a, thread.b, share),
        thread.across,
        away * lerp(STRUGGLE.least, STRUGGLE.most, fit),
      );
      this.moving.set(locomotion.strand, [new Thread(thread.a, held), new Thread(held, thread.b)]);
    }
  }

  /** A strand is one thread, or two taut ones that meet at a trapped bug. */
  threadsOf({ id }: Strand): readonly Thread[] {
    return this.moving.get(id) ?? this.resting.get(id) ?? [];
  }

  pointOn(strand: Strand, share: number): Vec {
    const [first, second] = this.threadsOf(strand);
    if (!first || !second) return first?.at(share) ?? ZERO;
    const kink = first.length / (first.length + second.length);
    return share < kink ? first.at(share / kink) : second.at((share - kink) / (1 - kink));
  }

  /** From where a creature is, to where the silk that it is on is drawn. */
  offsetOf(web: Web, { locomotion, position }: Creature): Vec {
    if (locomotion.kind === "knot") return subtract(knotAt(web, sagOf(web), locomotion.knot), position);
    if (!isOnStrand(locomotion)) return ZERO;
    const strand = strandOf(web, locomotion.strand);
    return subtract(this.pointOn(strand, locomotion.along / strand.length), position);
  }

  /** What has been cut or reeled in, whipping back to its knot. */
  recoilingThreads(): Thread[] {
    return this.recoils.flatMap(({ root, tip, tick }) => {
      const left = 1 - (this.now - tick) / RECOIL_TICKS;
      return left > 0.05 ? new Thread(root, mix(root, tip, left * left), 30 * left * Math.sin((1 - left) * 11)) : [];
    });
  }

  /** Most strands hang still, so each keeps its thread until it moves. */
  private hang(web: Web, sag: Sag): void {
    this.sag = sag;
    for (const id of this.resting.keys()) if (!web.strands.has(id)) this.resting.delete(id);
    for (const strand of web.strands.values()) {
      const [a, b] = [knotAt(web, sag, strand.a), knotAt(web, sag, strand.b)];
      const bow = sag.bows.get(strand.id) ?? 0;
      const [kept] = this.resting.get(strand.id) ?? [];
      if (kept?.bow === bow && distance(kept.a, a) === 0 && distance(kept.b, b) === 0) continue;
      this.resting.set(strand.id, [new Thread(pointOf(a), pointOf(b), bow)]);
    }
  }

  private twangOf({ id, length }: Strand): number {
    const age = (this.now - (this.pluckedAt.get(id) ?? -Infinity)) / TWANG.ticks;
    return age < 1
      ? Math.min(TWANG.most, length * TWANG.perLength) * (1 - age) * Math.sin(age * TWANG.swings * TURN)
      : 0;
  }
}

const knotAt = (web: Web, { movedKnots }: Sag, id: KnotId): Vec => movedKnots.get(id) ?? knotOf(web, id);
