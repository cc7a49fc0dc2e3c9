import { blankMap } from "../../../bots/terrain.ts";
import { WINDING_UP } from "../../../content/gaits/mind.ts";
import { boxAround } from "../../../math/rect.ts";
import { type Cloud, cloudAt, type SmellMap } from "../../../math/smell-map.ts";
import { advance, distance, type Vec } from "../../../math/vec.ts";
import { hurtRadius, reachRadius, whereIn } from "../../../sim/creatures/body.ts";
import { lookUp, silkNamed } from "../../../sim/lookup.ts";
import { ticks, tuning } from "../../../sim/tuning.ts";
import type { Creature, Strand } from "../../../sim/world.ts";
import { feastTuning } from "../tuning.ts";
import type { Outlook } from "./outlook.ts";

/** A predator stinks this many times as far as it bites. Spiders are quick, and can pounce. */
const STINK_REACH = { bug: 3.2, spider: 5 };
const PATH_SECONDS = 1;
const LUNGE_LENGTH = 200;
const PATH_STRENGTH = 0.75;
const FRAYING_STRENGTH = 0.12;
/** A fuse with longer than this to burn can still be run across. */
const FUSE_PANIC_TICKS = ticks(3);
const SPOILT_RADIUS = 100;
const HARMFUL_SILK_STRENGTH = 0.1;

/** Each predator and the next second of its path, and each meal that would cost points. */
export function dangersIn({ game, me, predators, prey, persona }: Outlook): Cloud[] {
  if (persona.tastes.doom > 0 && me.points <= tuning.spider.startPoints) return [];
  const spoilt = prey.filter(({ points }) => points < 0).map(({ position }) => cloudAt(position, SPOILT_RADIUS));
  const hunting = predators.flatMap((predator) => {
    const radius = STINK_REACH[predator.kind] * (reachRadius(game, predator) + hurtRadius(game, me));
    const from = predator.position;
    return [cloudAt(from, radius), { from, to: pathEndOf(predator), radius: radius * 0.75, strength: PATH_STRENGTH }];
  });
  return [...hunting, ...spoilt];
}

/** A bug that is winding up shows where it will go. */
function pathEndOf(predator: Creature): Vec {
  const isWindingUp = predator.kind === "bug" && predator.mind.activity === WINDING_UP;
  return isWindingUp ? advance(predator.position, predator.mind.course, LUNGE_LENGTH) : whereIn(PATH_SECONDS, predator);
}

export function mapStink(outlook: Outlook, dangers: readonly Cloud[]): SmellMap {
  const { terrain, home } = outlook;
  const stink = blankMap(terrain);
  for (const cloud of dangers) stink.spread(cloud);
  const refuge = feastTuning.home.safeRadius * 0.8;
  for (const spot of terrain.grid.query(boxAround(home, home, refuge))) {
    if (distance(spot, home) < refuge) stink.set(spot, 0);
  }
  // A home is no refuge from a strand that breaks.
  for (const strand of terrain.web.strands.values()) {
    const strength = stinkOfStrand(outlook, strand);
    if (strength === 0) continue;
    // A knot that other strands hold up is as safe as they are.
    for (const spot of lookUp(terrain.alongStrand, strand.id, "strand")) {
      if (spot.links.every((link) => link.strand === strand)) stink.add(spot, strength);
    }
  }
  return stink;
}

function stinkOfStrand({ game }: Outlook, { goesAt, silk, fuse }: Strand): number {
  if (fuse) return fuse.burstsAt - game.world.tick < FUSE_PANIC_TICKS ? 1 : FRAYING_STRENGTH;
  if (goesAt !== null) return FRAYING_STRENGTH;
  return silk && silkNamed(game, silk.id).harms ? HARMFUL_SILK_STRENGTH : 0;
}
