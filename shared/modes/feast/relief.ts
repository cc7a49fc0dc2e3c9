import { species } from "../../content/species.ts";
import { pickWeighted } from "../../math/random.ts";
import { distance } from "../../math/vec.ts";
import { isAlive } from "../../sim/creatures/body.ts";
import { announceBug } from "../../sim/creatures/bugs.ts";
import { canEat } from "../../sim/creatures/can-eat.ts";
import { ticks } from "../../sim/tuning.ts";
import { knotOf, strandsAt } from "../../sim/web/graph.ts";
import type { Spider } from "../../sim/world.ts";
import { homeOf, teamOf } from "./homes.ts";
import { type FeastGame, notesOn } from "./state.ts";
import { feastTuning } from "./tuning.ts";

/** A larva near home for a spider that is too small to do anything else. */
export function sendRelief(game: FeastGame): void {
  const { world } = game;
  const { everySeconds, distanceFromHome } = feastTuning.relief;
  for (const spider of world.spiders) {
    if (!isStarving(game, spider)) continue;
    const team = teamOf(world, spider);
    // Longer strands have room for it outside the home's own mat.
    const strand = pickWeighted(
      world.random,
      strandsAt(world.web, knotOf(world.web, team.home)),
      ({ length }) => length * length,
    );
    const fromHome = Math.min(distanceFromHome, strand.length * 0.9);
    const along = strand.a === team.home ? fromHome : strand.length - fromHome;
    announceBug(world, species.larva, { kind: "strand", strand: strand.id, along }, { onWeb: true });
    notesOn(world, spider).reliefReadyAt = world.tick + ticks(everySeconds);
  }
}

function isStarving(game: FeastGame, spider: Spider): boolean {
  const { world } = game;
  const { maxPoints, preyRange } = feastTuning.relief;
  if (spider.points > maxPoints || !isAlive(spider) || world.tick < notesOn(world, spider).reliefReadyAt) return false;
  const haunts = [spider.position, homeOf(world, teamOf(world, spider))];
  // A meal that already waits at home counts, or larvae would pile up there.
  return !world.bugs.some(
    (bug) =>
      bug.points > 0 &&
      haunts.some((haunt) => distance(bug.position, haunt) <= preyRange) &&
      canEat(game, spider, bug).allowed,
  );
}
