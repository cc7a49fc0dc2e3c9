import type { GameEvent } from "../../shared/sim/events.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import type { Spider, World } from "../../shared/sim/world.ts";
import type { Hosting } from "../modes/hosting.ts";

/** How often each deed was done: a tally's name, one of those counted here, or one of a mode's happenings. */
type Deeds = Partial<Record<string, number>>;

const SAMPLE_TICKS = ticks(2);

/** What happened in one match, for the results. */
export class Chronicle {
  constructor(
    /** Each gauge's share, over time. */
    readonly progress = new Map<string, { readonly tick: number; readonly share: number }[]>(),
    readonly deeds = new Map<PlayerId, Deeds>(),
  ) {}

  deedsOf(spider: Spider): Deeds {
    return { ...this.deeds.get(spider.player), ...spider.tally };
  }

  note(world: World, events: readonly GameEvent[], hosting: Hosting): void {
    for (const event of events) this.noteEvent(world, event);
    if (world.tick % SAMPLE_TICKS !== 1 && !world.outcome) return;
    for (const { id, share } of hosting.gauges(world)) {
      const samples = this.progress.get(id) ?? [];
      samples.push({ tick: world.tick, share });
      this.progress.set(id, samples);
    }
  }

  private noteEvent({ spiders }: World, event: GameEvent): void {
    const count = (
      isDoer: (spider: Spider) => boolean,
      deed: string,
      change = (sofar: number): number => sofar + 1,
    ): void => {
      for (const { player } of spiders.filter(isDoer)) {
        const deeds = this.deeds.get(player) ?? {};
        this.deeds.set(player, { ...deeds, [deed]: change(deeds[deed] ?? 0) });
      }
    };
    if (event.type === "happened" && event.player !== null) count(({ player }) => player === event.player, event.what);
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
