import { ARENA_IDS, ARENAS, type ArenaId, contentFor } from "../../../shared/content/catalogue.ts";
import { feastRules } from "../../../shared/modes/feast/rules.ts";
import { createGame } from "../../../shared/sim/create.ts";
import { tuning } from "../../../shared/sim/tuning.ts";
import { knotOf } from "../../../shared/sim/web/graph.ts";
import type { Web } from "../../../shared/sim/world.ts";
import { SCENES } from "../../modes/feast/scenes/scenes.ts";
import { INK, PAPER } from "../../view/paper/palette.ts";
import { memoize, type Pen, picture } from "../../view/paper/picture.ts";
import { Backdrop } from "../../view/scenery/backdrop.ts";

const STRAND_LAYERS = [
  { strokeStyle: INK, lineWidth: 22 },
  { strokeStyle: PAPER, lineWidth: 13 },
];

function paintWeb(pen: Pen, web: Web): void {
  pen.beginPath();
  for (const strand of web.strands.values()) {
    const [a, b] = [knotOf(web, strand.a), knotOf(web, strand.b)];
    pen.moveTo(a.x, a.y);
    pen.lineTo(b.x, b.y);
  }
  for (const layer of STRAND_LAYERS) Object.assign(pen, layer).stroke();
}

/** An arena's scene, with a web of its own weaving and nobody on it. */
export const arenaPicture = memoize((arena: ArenaId) => {
  const { width, height } = tuning.field;
  const seed = ARENA_IDS.indexOf(arena) + 1;
  const game = createGame(contentFor(feastRules, ARENAS[arena]), { seed }, [], { target: 0 });
  return picture(width, height, (pen) => {
    const backdrop = new Backdrop();
    backdrop.paint(game, SCENES[arena], pen.canvas.width, pen.canvas.height);
    pen.translate(-width / 2, -height / 2);
    pen.drawImage(backdrop.canvas, 0, 0, width, height);
    paintWeb(pen, game.world.web);
  });
});
