import { boxAround } from "../../math/rect.ts";
import { type Cloud, SmellMap } from "../../math/smell-map.ts";
import { distance } from "../../math/vec.ts";
import { hurtRadius, reachRadius } from "../../sim/creatures/body.ts";
import { lookUp, silkNamed } from "../../sim/lookup.ts";
import { tuning } from "../../sim/tuning.ts";
import type { Strand } from "../../sim/world.ts";
import { type Outlook, whereIn } from "./outlook.ts";

/** A predator stinks this many times as far as it bites. Spiders are quick, and can pounce. */
const STINK_REACH = { bug: 3.2, spider: 5 };
const PATH_SECONDS = 1;
const PATH_STRENGTH = 0.75;
const FRAYING_STRENGTH = 0.12;
const HARMFUL_SILK_STRENGTH = 0.1;

/** Each predator, and the next second of its path. */
export function dangersIn({ game, me, predators, persona }: Outlook): Cloud[] {
  if (persona.tastes.doom > 0 && me.points <= tuning.spider.startPoints) return [];
  return predators.flatMap((predator) => {
    const radius = STINK_REACH[predator.kind] * (reachRadius(game, predator) + hurtRadius(game, me));
    const from = predator.position;
    return [
      { from, to: from, radius, strength: 1 },
      { from, to: whereIn(PATH_SECONDS, predator), radius: radius * 0.75, strength: PATH_STRENGTH },
    ];
  });
}

export function mapStink(outlook: Outlook, dangers: readonly Cloud[]): SmellMap {
  const { terrain, home } = outlook;
  const stink = new SmellMap(terrain.spots.length, terrain.grid);
  for (const cloud of dangers) stink.spread(cloud);
  for (const strand of terrain.web.strands.values()) {
    const strength = stinkOfStrand(outlook, strand);
    if (strength > 0)
      for (const spot of lookUp(terrain.alongStrand, strand.id, "strand").slice(1, -1)) stink.add(spot, strength);
  }
  if (!home) return stink;
  const refuge = tuning.home.safeRadius * 0.8;
  for (const spot of terrain.grid.query(boxAround(home, home, refuge))) {
    if (distance(spot, home) < refuge) stink.set(spot, 0);
  }
  return stink;
}

function stinkOfStrand({ game }: Outlook, { goesAt, silk }: Strand): number {
  if (goesAt !== null) return FRAYING_STRENGTH;
  return silk && silkNamed(game, silk.id).harms ? HARMFUL_SILK_STRENGTH : 0;
}
