import { add, vec } from "../../shared/math/vec.ts";
import { traitsOf } from "../../shared/sim/effects/active.ts";
import type { Creature } from "../../shared/sim/world.ts";
import { type Frame, isCrowd, pulse, shownAt, shownRadiusOf } from "./frame.ts";
import type { Layer } from "./layer.ts";
import { GOLD, INK } from "./paper/palette.ts";
import { picture } from "./paper/picture.ts";
import { oval, shape, starburst, stroke } from "./paper/strokes.ts";

/** Auras are painted for a body of this radius. */
const BODY = 27;

export const SHIELD = picture(40, 44, (pen) => {
  shape(pen, "M0-18Q8-13 16-14C17 4 10 14 0 19C-10 14-17 4-16-14Q-8-13 0-18Z", "#e4edf5", 3);
  shape(pen, "M0-15Q7-11 13-11C13 3 8 11 0 16Z", "#9fb4c9", 0);
});
const TEETH = picture(100, 100, (pen) => {
  shape(pen, starburst(12, 47, 36), INK);
  shape(pen, oval(0, 0, 31), "#ffe3c2", 0);
});
const FUMES = picture(92, 92, (pen) => {
  for (let puff = 0; puff < 7; puff++)
    shape(pen, oval(31 * Math.cos(puff * 0.9), 31 * Math.sin(puff * 0.9), 7 + (puff % 3) * 2), "#7a4a9c99", 0);
});

const SWIRL = picture(108, 108, (pen) => {
  for (const colour of [INK, GOLD]) {
    stroke(
      pen,
      "M-38 12A40 40 0 0 1 30-27M32-42L31-26L15-27M38-12A40 40 0 0 1-30 27M-32 42L-31 26L-15 27",
      colour,
      colour === INK ? 11 : 6,
    );
  }
});

/** Black and jagged, since every bright colour is some player's. */
const MENACE = { ...picture(136, 136, (pen) => shape(pen, starburst(13, 66, 43), `${INK}d0`, 0)), radius: 60 };
/** In body radii. A spider's has to show past its legs, and in a crowd past its hat and its name. */
const MENACE_REACH = { bug: 1.55, spider: 1.8, spiderInCrowd: 2.5 };

/** The sign of whatever can bite, bug or spider. It grows with `strength`, from 0 to 1. */
export function drawMenace(frame: Frame, creature: Creature, strength: number): void {
  if (strength === 0) return;
  const kind = creature.kind === "spider" && isCrowd(frame.game.world) ? "spiderInCrowd" : creature.kind;
  const reach = strength * MENACE_REACH[kind] + 0.12 * pulse(frame, 2);
  frame.layers.fixtures.draw(MENACE, shownAt(frame, creature), {
    scale: (shownRadiusOf(frame, creature) * reach) / MENACE.radius,
    rotation: creature.id,
  });
}

/** Shows the traits that make a creature's number untrue, wherever they come from. */
export function drawAura(frame: Frame, layer: Layer, creature: Creature): void {
  const { game, seconds } = frame;
  const { shielded, outranksAll, reverses, drip } = traitsOf(game, creature);
  const at = shownAt(frame, creature);
  const scale = shownRadiusOf(frame, creature) / BODY;
  if (drip < 0) layer.draw(FUMES, at, { scale, rotation: seconds });
  if (reverses) layer.draw(SWIRL, at, { scale, rotation: -seconds * 3 });
  if (outranksAll) layer.draw(TEETH, at, { scale, rotation: seconds * 2 });
  if (shielded)
    frame.layers.tags.draw(SHIELD, add(at, vec(-BODY * scale, 0.7 * BODY * scale)), { scale: 0.75 * scale });
}
