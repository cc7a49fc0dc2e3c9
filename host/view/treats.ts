import { clamp } from "../../shared/math/scalar.ts";
import { TREAT, type Treat } from "../../shared/party/display.ts";
import { msg } from "../../shared/words/message.ts";
import { above, easeOut, type Frame, pulse } from "./frame.ts";
import { picture } from "./paper/picture.ts";
import { oval, shape, stroke } from "./paper/strokes.ts";

const DROP = 320;

const SWEET = picture(92, 48, (pen) => {
  shape(pen, "M-16 0L-41-16Q-35 0-41 16ZM16 0L41-16Q35 0 41 16Z", "#ffd9ec");
  shape(pen, oval(0, 0, 23, 18), "#ff7fb0");
  stroke(pen, "M-10-14Q-4 0-12 12M6-15Q12 0 4 15", "#fff", 4);
});

/** A sweet from the crowd, with the name of whoever threw it. */
export function drawTreats(frame: Frame, treats: readonly Treat[]): void {
  const { game, blend, layers, captions, lettering, creatureScale } = frame;
  for (const { at, from, thrownAt, eatenAt } of treats) {
    const fallen = easeOut(clamp((game.world.tick + blend - thrownAt) / TREAT.fallTicks, 0, 1));
    const place = above(at, DROP * (1 - fallen));
    if (eatenAt === null)
      layers.bugs.draw(SWEET, place, { scale: creatureScale, rotation: 0.4 * pulse(frame, 1) - 0.2 });
    const words = eatenAt === null ? msg("field.treat", { name: from }) : msg("field.treat.eaten");
    captions.place(lettering.words(words), above(place, 52 * creatureScale), { size: 0.9 });
  }
}
