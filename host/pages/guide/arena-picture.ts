import { ARENA_IDS, ARENAS, type ArenaId, contentFor } from "../../../shared/content/catalogue.ts";
import { feastRules } from "../../../shared/modes/feast/rules.ts";
import { createGame } from "../../../shared/sim/create.ts";
import { tuning } from "../../../shared/sim/tuning.ts";
import { knotOf } from "../../../shared/sim/web/graph.ts";
import type { Web } from "../../../shared/sim/world.ts";
import { SCENES } from "../../modes/feast/scenes/scenes.ts";
import { INK } from "../../view/paper/palette.ts";
import { memoize, type Pen, picture } from "../../view/paper/picture.ts";
import { stroke } from "../../view/paper/strokes.ts";
import { Backdrop } from "../../view/scenery/backdrop.ts";
import { sagOf } from "../../view/silk/sag.ts";
import { Thread } from "../../view/silk/thread.ts";

function paintWeb(pen: Pen, web: Web): void {
  const { bows } = sagOf(web);
  const silk = new Path2D();
  for (const strand of web.strands.values()) {
    const [a, b] = [knotOf(web, strand.a), knotOf(web, strand.b)];
    // A curve's handle lies twice as far out as its middle.
    const handle = new Thread(a, b, 2 * (bows.get(strand.id) ?? 0)).at(0.5);
    silk.moveTo(a.x, a.y);
    silk.quadraticCurveTo(handle.x, handle.y, b.x, b.y);
  }
  stroke(pen, silk, `${INK}50`, 12);
  stroke(pen, silk, "#fff", 7);
}

/** An arena's scene, with a web of its own weaving and nobody on it. */
export const arenaPicture = memoize((arena: ArenaId) => {
  const { width, height } = tuning.field;
  const seed = ARENA_IDS.indexOf(arena) + 1;
  const game = createGame(contentFor(feastRules, ARENAS[arena]), { seed }, [], { target: 0 });
  return picture(width, height, (pen) => {
    const backdrop = new Backdrop();
    backdrop.show(game, SCENES[arena], pen.canvas.width, game.world.field);
    pen.translate(-width / 2, -height / 2);
    pen.drawImage(backdrop.canvas, 0, 0, width, height);
    paintWeb(pen, game.world.web);
  });
});
