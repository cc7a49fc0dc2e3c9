// What each silk on the web does. It is under the web, since on it a label would often have no room.

import type { VNode } from "preact";
import type { Silk } from "../../shared/sim/game.ts";
import { msg } from "../../shared/words/message.ts";
import { silkSwatch } from "../view/looks/silks.ts";
import { memoize, picture } from "../view/paper/picture.ts";
import { put } from "../view/paper/strokes.ts";
import { Name } from "../widgets/name.tsx";
import { PictureCanvas } from "../widgets/picture-canvas.tsx";

/** The swatch, cut down to a line of text. */
const sampleOf = memoize((silk: Silk) => picture(92, 32, (pen) => put(pen, silkSwatch(silk), 0, -2)));

export function Legend({ silks }: { silks: readonly Silk[] }): VNode {
  return (
    <ul class="panel legend">
      {silks.map((silk) => (
        <li key={silk.id}>
          <PictureCanvas art={sampleOf(silk)} />
          <Name>{silk.lentTo === "claims" ? silk.does : msg("field.trail", { does: silk.does })}</Name>
        </li>
      ))}
    </ul>
  );
}
