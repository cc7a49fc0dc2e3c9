import { highest, sumOf } from "../../shared/math/scalar.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import type { Spider } from "../../shared/sim/world.ts";
import type { Award } from "../modes/hosting.ts";
import type { Chronicle } from "./chronicle.ts";

const FOR_DOING_NOTHING = "Zen master";

/** An award for every player, for whatever they stood out most in. Few get the same one. */
export function awardsFor(
  spiders: readonly Spider[],
  chronicle: Chronicle,
  offered: readonly Award[],
): Map<PlayerId, string> {
  let entries = offered.flatMap((award) => {
    const counts = spiders.map((spider) => ({
      player: spider.player,
      count: chronicle.deedsOf(spider)[award.deed] ?? 0,
    }));
    const most = Math.max(...counts.map(({ count }) => count));
    const mean = sumOf(counts, ({ count }) => count) / counts.length;
    return counts
      .filter(({ count }) => count > 0)
      .map(({ player, count }) => ({
        player,
        title: count === most ? award.top : award.keen,
        merit: count / (mean + 1) + (count === most ? 10 : 0),
      }));
  });
  const awards = new Map(spiders.map(({ player }) => [player, FOR_DOING_NOTHING]));
  const given = new Set<string>();
  for (;;) {
    const best = highest(entries, ({ title, merit }) => merit - (given.has(title) ? 100 : 0));
    if (!best) return awards;
    awards.set(best.player, best.title);
    given.add(best.title);
    entries = entries.filter(({ player }) => player !== best.player);
  }
}
