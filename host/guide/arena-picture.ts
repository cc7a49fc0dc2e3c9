import { catalogue, contentFor } from "../../shared/content/catalogue.ts";
import { feast } from "../../shared/content/modes/feast/feast.ts";
import { feastTuning } from "../../shared/content/modes/feast/tuning.ts";
import { createGame } from "../../shared/sim/create.ts";
import type { Arena } from "../../shared/sim/game.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import { knotOf } from "../../shared/sim/web/graph.ts";
import type { Web } from "../../shared/sim/world.ts";
import { INK, PAPER } from "../view/paper/palette.ts";
import { family, type Pen, picture } from "../view/paper/picture.ts";
import { Backdrop } from "../view/scenery/backdrop.ts";

const SETUP = { cast: [], casting: false, ...feastTuning.lengths.normal };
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
export const arenaPicture = family((arena: Arena) => {
  const { width, height } = tuning.field;
  const seed = [...catalogue.arenas.keys()].indexOf(arena.id) + 1;
  const game = createGame(contentFor(feast, arena), { ...SETUP, seed }, []);
  return picture(width, height, (pen) => {
    const backdrop = new Backdrop();
    backdrop.paint(game, pen.canvas.width, pen.canvas.height);
    pen.translate(-width / 2, -height / 2);
    pen.drawImage(backdrop.canvas, 0, 0, width, height);
    paintWeb(pen, game.world.web);
  });
});
