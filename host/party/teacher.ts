import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import type { Lesson } from "../modes/hosting.ts";

export type Card = { readonly kind: "lesson" | "species" | "arena"; readonly id: string };

const STAGE_TICKS = ticks(28);
const SHOW_TICKS = { lesson: ticks(13), species: ticks(7), arena: ticks(7) };
/** Cards that come faster than they can be read are kept for another match. */
const MAX_QUEUE = 2;

/** Shows one thing at a time, and nothing that this party has already been shown. */
export class Teacher {
  showing: { readonly card: Card; ticksLeft: number } | null = null;
  readonly learnt = new Set<string>();
  private queue: Card[] = [];

  beginMatch(arena: string | null): void {
    this.showing = null;
    this.queue = [];
    if (arena) this.offer({ kind: "arena", id: arena });
  }

  tick(game: Game, events: readonly GameEvent[], lessons: readonly Lesson<unknown>[]): void {
    const isTurn = game.world.tick % STAGE_TICKS === 1;
    const lesson = lessons.find(
      ({ id, isDue }) =>
        !this.knows({ kind: "lesson", id }) &&
        this.showing?.card.id !== id &&
        !this.queue.some((card) => card.id === id) &&
        (isDue?.(game) ?? isTurn),
    );
    if (lesson) {
      // After the lessons that are waiting already, and before any other card.
      const waiting = this.queue.filter(({ kind }) => kind === "lesson").length;
      this.queue.splice(waiting, 0, { kind: "lesson", id: lesson.id });
    }
    for (const event of events) if (event.type === "introduced") this.offer({ kind: "species", id: event.species });

    if (this.showing && --this.showing.ticksLeft <= 0) {
      this.learnt.add(keyOf(this.showing.card));
      this.showing = null;
    }
    const card = !this.showing && this.queue.shift();
    if (card) this.showing = { card, ticksLeft: SHOW_TICKS[card.kind] };
  }

  private knows(card: Card): boolean {
    return this.learnt.has(keyOf(card));
  }

  private offer(card: Card): void {
    if (!this.knows(card) && this.queue.length <= MAX_QUEUE) this.queue.push(card);
  }
}

const keyOf = ({ kind, id }: Card): string => `${kind} ${id}`;
