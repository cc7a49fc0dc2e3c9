import type { Arena, Content, Mode, Silk, Species } from "../sim/game.ts";
import { desert } from "./arenas/desert.ts";
import { forest } from "./arenas/forest.ts";
import { orchard } from "./arenas/orchard.ts";
import { pond } from "./arenas/pond.ts";
import { windowsill } from "./arenas/windowsill.ts";
import { blight } from "./modes/blight/blight.ts";
import { closingTime } from "./modes/closing-time/closing-time.ts";
import { feast } from "./modes/feast/feast.ts";
import { showtime } from "./modes/showtime/showtime.ts";
import { silks } from "./silks.ts";
import { species } from "./species.ts";

const byId = <T extends { readonly id: string }>(items: readonly T[]): ReadonlyMap<string, T> =>
  new Map(items.map((item) => [item.id, item]));

/** Everything that a party can choose from, by id. */
export const catalogue = {
  modes: byId<Mode>([feast, blight, showtime, closingTime]),
  arenas: byId<Arena>([windowsill, pond, desert, forest, orchard]),
  species: byId<Species>(Object.values(species)),
  silks: byId<Silk>(Object.values(silks)),
};

export function contentFor<State>(mode: Mode<State>, chosen: Arena): Content<State> {
  const arena = mode.arena ?? chosen;
  return {
    mode,
    arena,
    species: byId([...catalogue.species.values(), ...(arena.species ?? [])]),
    silks: catalogue.silks,
  };
}
