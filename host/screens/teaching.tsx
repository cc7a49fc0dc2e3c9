import type { VNode } from "preact";
import { catalogue } from "../../shared/content/catalogue.ts";
import { centreOf, widthOf } from "../../shared/math/rect.ts";
import type { World } from "../../shared/sim/world.ts";
import { PictureCanvas } from "../guide/picture-canvas.tsx";
import type { Card } from "../party/teacher.ts";
import { LESSON_CARDS } from "../view/looks/lessons.ts";
import { silkIcon } from "../view/looks/silks.ts";
import { bugPicture } from "../view/looks/species.ts";

/** A spider on the frame's lower edge hangs over the margin. */
const OVERHANG = 40;

const isInTheWay = ({ spiders, web: { frame } }: World): boolean =>
  spiders.some(
    ({ position }) =>
      position.y > frame.bottom - OVERHANG && Math.abs(position.x - centreOf(frame).x) < widthOf(frame) / 3,
  );

/** One picture and one line, in the margin under the web. */
export function Teaching({ card: { kind, id }, world }: { card: Card; world: World }): VNode {
  const lesson = kind === "lesson" && LESSON_CARDS[id as keyof typeof LESSON_CARDS];
  const species = kind === "species" && catalogue.species.get(id);
  return (
    <aside key={id} class={isInTheWay(world) ? "panel teaching faint" : "panel teaching"}>
      {lesson && (
        <>
          <PictureCanvas art={lesson.picture} class="scene" />
          {lesson.line}
        </>
      )}
      {species && (
        <>
          <small>New</small>
          <PictureCanvas art={bugPicture(id)} class="portrait" />
          <b>{species.name}</b>
          {species.silk && <PictureCanvas art={silkIcon(species.silk)} class="icon" />}
          {species.silk ? `Trail: ${species.silk.does.toLowerCase()}` : "Any spider can eat it"}
        </>
      )}
      {kind === "arena" && catalogue.arenas.get(id)?.twist}
    </aside>
  );
}
