import type { VNode } from "preact";
import { catalogue } from "../../shared/content/catalogue.ts";
import { centreOf, widthOf } from "../../shared/math/rect.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { World } from "../../shared/sim/world.ts";
import { lookOfMode } from "../modes/looks.ts";
import type { Card } from "../party/teacher.ts";
import { silkIcon } from "../view/looks/silks.ts";
import { bugPicture } from "../view/looks/species.ts";
import { PictureCanvas } from "./picture-canvas.tsx";

/** A spider that is lower than this share of the field hangs over the margin. */
const OVERHANG_FROM = 0.86;

const isInTheWay = ({ spiders, field }: World): boolean =>
  spiders.some(
    ({ position }) =>
      position.y > field.bottom * OVERHANG_FROM && Math.abs(position.x - centreOf(field).x) < widthOf(field) * 0.3,
  );

/** One picture and one line, in the margin under the web. */
export function Teaching({ card: { kind, id }, game }: { card: Card; game: Game }): VNode {
  const { world } = game;
  const lesson = kind === "lesson" && lookOfMode(game)?.lessons[id];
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
