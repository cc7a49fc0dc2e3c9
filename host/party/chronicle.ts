import type { GameEvent } from "../../shared/sim/events.ts";
import { progressOf } from "../../shared/sim/homes.ts";
import type { PlayerId, TeamId } from "../../shared/sim/ids.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import type { Spider, World } from "../../shared/sim/world.ts";

export type Deed = keyof Spider["tally"] | "catches" | "rivals" | "closeCalls" | "powers" | "haul";

const SAMPLE_TICKS = ticks(2);

/** What happened in one match, for the results. */
export class Chronicle {
  constructor(
    /** Each team's share of its target, over time. */
    readonly progress = new Map<TeamId, { readonly tick: number; readonly share: number }[]>(),
    readonly deeds = new Map<PlayerId, Partial<Record<Deed, number>>>(),
  ) {}

  deedsOf(spider: Spider): Partial<Record<Deed, number>> {
    return { ...this.deeds.get(spider.player), ...spider.tally };
  }

  note(world: World, events: readonly GameEvent[]): void {
    for (const event of events) this.noteEvent(world, event);
    if (world.tick % SAMPLE_TICKS !== 1 && !world.outcome) return;
    for (const team of world.teams) {
      const samples = this.progress.get(team.id) ?? [];
      samples.push({ tick: world.tick, share: Math.min(1, progressOf(team)) });
      this.progress.set(team.id, samples);
    }
  }

  private noteEvent({ spiders }: World, event: GameEvent): void {
    const count = (
      isDoer: (spider: Spider) => boolean,
      deed: Deed,
      change = (sofar: number): number => sofar + 1,
    ): void => {
      for (const { player } of spiders.filter(isDoer)) {
        const deeds = this.deeds.get(player) ?? {};
        this.deeds.set(player, { ...deeds, [deed]: change(deeds[deed] ?? 0) });
      }
    };
    if (event.type === "stuck") count(({ team }) => team === event.team, "catches");
    if (event.type === "powered") count(({ player }) => player === event.player, "powers");
    if (event.type === "banked")
      count(
        ({ player }) => player === event.by,
        "haul",
        (best) => Math.max(best, event.points),
      );
    if (event.type === "points" && event.cause === "close-call") count(({ id }) => id === event.creature, "closeCalls");
    if (event.type === "ate" && spiders.some(({ id }) => id === event.prey))
      count(({ id }) => id === event.eater, "rivals");
  }
}
