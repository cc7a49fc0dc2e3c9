// A dead spider stays in sight as a ghost, so that the room sees who is out, and its player sees where it comes back.

import { drawn, filled, ovalPath, WHITE } from "../../shared/art/shape.ts";
import { BODY_RADIUS, faceShapes } from "../../shared/art/spider.ts";
import { boxAround } from "../../shared/math/rect.ts";
import { clamp } from "../../shared/math/scalar.ts";
import { mix, type Vec } from "../../shared/math/vec.ts";
import { taggedName } from "../../shared/protocol/names.ts";
import type { TeamName } from "../../shared/protocol/teams.ts";
import { returnPlaceOf } from "../../shared/sim/creatures/spiders.ts";
import { TICK_SECONDS, tuning } from "../../shared/sim/tuning.ts";
import { positionOf } from "../../shared/sim/web/graph.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { msg } from "../../shared/words/message.ts";
import { above, easeOut, type Frame, isCrowd, pulse, shownAt, shownRadiusOf } from "./frame.ts";
import { GOLD } from "./paper/palette.ts";
import { memoize, picture } from "./paper/picture.ts";
import { paintShapes } from "./paper/strokes.ts";

const RISE_SECONDS = 0.4;
const GLIDE_SECONDS = 0.9;
const SIZE = 0.85;
const PALE = "#c9c4d4";

const WINGS = filled(
  "M20 8C26-22 50-34 68-30Q70-18 60-14Q63-2 51 0Q48 14 20 8ZM-20 8C-26-22-50-34-68-30Q-70-18-60-14Q-63-2-51 0Q-48 14-20 8Z",
  WHITE,
);
const HALO = ovalPath(0, -56, 24, 8);

const ghost = memoize((team: TeamName) =>
  picture(146, 144, (pen) =>
    paintShapes(pen, [WINGS, ...faceShapes({ team, member: 0, isBot: false }), drawn(HALO, 11), drawn(HALO, 6, GOLD)]),
  ),
);

export function drawGhosts(frame: Frame): void {
  const { game, blend, layers, captions } = frame;
  for (const spider of game.world.spiders) {
    const { locomotion, team } = spider;
    if (locomotion.kind !== "dead") continue;
    const deadFor = (game.world.tick + blend - locomotion.diedAt) * TICK_SECONDS;
    const secondsLeft = tuning.spider.respawnSeconds - deadFor;
    const radius = SIZE * shownRadiusOf(frame, spider) * easeOut(Math.min(1, deadFor / RISE_SECONDS));
    const glided = easeOut(clamp(1 - secondsLeft / GLIDE_SECONDS, 0, 1));
    const floating = above(shownAt(frame, spider), 0.3 * radius * pulse(frame, 0.8, spider.id));
    const at = glided > 0 ? mix(floating, positionOf(game.world.web, returnPlaceOf(game, spider)), glided) : floating;
    layers.spiders.draw(ghost(team as TeamName), at, { scale: radius / BODY_RADIUS, alpha: 0.85 });
    captions.keepClear(boxAround(at, at, radius));
    drawWait(frame, spider, above(at, -1.7 * radius), Math.max(1, Math.ceil(secondsLeft)));
  }
}

/** A crowd has no room for a sentence, so there a ghost keeps its name tag, with the count under it. */
function drawWait(frame: Frame, { player }: Spider, wanted: Vec, number: number): void {
  const { game, layers, captions, lettering, textScale: scale } = frame;
  const name = frame.seatOf(player)?.name ?? "";
  if (!isCrowd(game.world)) {
    captions.place(lettering.words(msg("field.back-in", { name: taggedName(name), number })), wanted, {
      isUnder: true,
    });
    return;
  }
  const tag = lettering.name(name, PALE);
  const at = captions.inBounds(tag, wanted);
  layers.names.draw(tag, at, { scale });
  layers.names.draw(lettering.words(msg("field.back-soon", { number })), above(at, -0.85 * tag.height * scale), {
    scale: 0.9 * scale,
  });
}
