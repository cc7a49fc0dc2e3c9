// Measures what makes a match worth shouting at.

import { tiedForHighest } from "../../shared/math/scalar.ts";
import type { Mode } from "../../shared/modes/mode.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { TeamId } from "../../shared/sim/ids.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { rounded, secondsIn } from "./rounding.ts";

export interface MatchDrama {
  /** The sole leader changed in the last third. */
  readonly lateLeadChange: boolean;
  /** These two are null in a mode of rivals, and the first is if no danger came. */
  readonly firstDangerSeconds: number | null;
  readonly peril: number | null;
}

export interface PlayerDrama {
  readonly clashes: number;
  readonly waitingShare: number;
}

/** An opening fright does not count as peril. */
const PERIL_FROM_TICK = ticks(60);

export class DramaMeter {
  private leader: TeamId | undefined;
  private leadChangedAt = 0;
  private dangerAt: number | null = null;
  private peril = 0;
  private readonly counts: Map<Spider, { clashes: number; waitingTicks: number }>;

  constructor(
    private readonly mode: Mode,
    private readonly game: Game,
  ) {
    this.counts = new Map(game.world.spiders.map((spider) => [spider, { clashes: 0, waitingTicks: 0 }]));
  }

  follow(events: readonly GameEvent[]): void {
    const { mode, game } = this;
    const { world } = game;
    if (events.length > 0) this.followLead();
    const danger = mode.playtest?.danger?.(world);
    if (danger?.hasCome) this.dangerAt ??= world.tick;
    if (danger && world.tick >= PERIL_FROM_TICK) this.peril = Math.max(this.peril, danger.peril);
    for (const [spider, counts] of this.counts) {
      if (!isAlive(spider) || mode.playtest?.isWaiting?.(game, spider)) counts.waitingTicks++;
      counts.clashes += events.filter((event) => this.isClashBy(spider, event)).length;
    }
  }

  ofMatch(): MatchDrama {
    const { tick, outcome } = this.game.world;
    const peril = outcome?.winners.length === 0 ? 1 : Math.min(1, this.peril);
    return {
      lateLeadChange: this.leadChangedAt > (2 * tick) / 3,
      firstDangerSeconds: this.dangerAt === null ? null : secondsIn(this.dangerAt),
      peril: this.mode.isCooperative ? rounded(peril) : null,
    };
  }

  ofPlayer(spider: Spider): PlayerDrama {
    const { clashes = 0, waitingTicks = 0 } = this.counts.get(spider) ?? {};
    return { clashes, waitingShare: rounded(waitingTicks / this.game.world.tick) };
  }

  /** A tie is no change: the lead has changed only once somebody else is alone in front. */
  private followLead(): void {
    const { world } = this.game;
    const [leader, equal] = tiedForHighest(this.mode.race?.(world) ?? [], ({ share }) => share).map(({ team }) => team);
    if (equal !== undefined || leader === this.leader) return;
    if (this.leader !== undefined) this.leadChangedAt = world.tick;
    this.leader = leader;
  }

  private isClashBy(spider: Spider, event: GameEvent): boolean {
    if (event.type === "happened") return event.what === this.mode.playtest?.clash && event.player === spider.player;
    return (
      event.type === "ate" && event.eater === spider.id && this.game.world.spiders.some(({ id }) => id === event.prey)
    );
  }
}
