// Runs in the browser.

import { silkSwatch } from "../../host/view/looks/silks.ts";
import { bugPicture, lookOf, portraitOf, SPECIES_LOOKS } from "../../host/view/looks/species.ts";
import { fontOf, INK, PAPER } from "../../host/view/paper/palette.ts";
import { createPen, type Pen, type Picture, paintInto } from "../../host/view/paper/picture.ts";
import { catalogue } from "../../shared/content/catalogue.ts";

const SILHOUETTE_SIZE = 48;
const LABEL_HEIGHT = 26;
const MEADOW = "#9cc3b0";

type Exhibit = readonly [label: string, art: HTMLCanvasElement];

function painted(art: Picture, size: number): Pen {
  const pen = createPen(size, size);
  paintInto(pen, art, size / 2, size / 2, size / art.width);
  return pen;
}

function silhouetteOf(species: string): Pen {
  const pen = painted(bugPicture(species), SILHOUETTE_SIZE);
  // Wings are see-through, and a silhouette is not.
  for (let coat = 0; coat < 2; coat++) pen.drawImage(pen.canvas, 0, 0);
  pen.globalCompositeOperation = "source-in";
  pen.fillRect(0, 0, SILHOUETTE_SIZE, SILHOUETTE_SIZE);
  return pen;
}

function sheetOf(exhibits: readonly Exhibit[], columns: number, cellWidth: number, background: string): string {
  const cellHeight = Math.max(...exhibits.map(([, art]) => art.height)) + LABEL_HEIGHT + 8;
  const pen = createPen(columns * cellWidth, Math.ceil(exhibits.length / columns) * cellHeight);
  pen.fillStyle = background;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  Object.assign(pen, { font: fontOf(15), textAlign: "center", fillStyle: INK });
  for (const [index, [label, art]] of exhibits.entries()) {
    const x = ((index % columns) + 0.5) * cellWidth;
    const y = Math.floor(index / columns) * cellHeight + 6;
    pen.drawImage(art, Math.round(x - art.width / 2), y);
    pen.fillText(label, x, y + art.height + 17, cellWidth - 6);
  }
  return pen.canvas.toDataURL();
}

/** A PNG data URL. */
export function speciesSheet(silhouettes: boolean): string {
  const ids = Object.keys(SPECIES_LOOKS);
  if (silhouettes)
    return sheetOf(
      ids.map((id) => [id, silhouetteOf(id).canvas]),
      9,
      104,
      PAPER,
    );
  const fruit = Object.entries({ fresh: 1, bruised: 0, rotten: -1 }).map(
    ([state, points]): Exhibit => [`${state} fruit`, painted(portraitOf(lookOf("fruit", points)), 204).canvas],
  );
  return sheetOf([...ids.map((id): Exhibit => [id, painted(bugPicture(id), 204).canvas]), ...fruit], 9, 212, MEADOW);
}

/** A PNG data URL. */
export function silkSheet(): string {
  const exhibits = [...catalogue.silks.values()].map(
    (silk): Exhibit => [silk.id, painted(silkSwatch(silk), 116).canvas],
  );
  return sheetOf(exhibits, 8, 124, MEADOW);
}

/** For each species, how opaque each pixel of its silhouette is, from 0 to 255. */
export function silhouetteMasks(): Record<string, number[]> {
  const maskOf = (species: string): number[] =>
    [...silhouetteOf(species).getImageData(0, 0, SILHOUETTE_SIZE, SILHOUETTE_SIZE).data].filter(
      (_, at) => at % 4 === 3,
    );
  return Object.fromEntries(Object.keys(SPECIES_LOOKS).map((species) => [species, maskOf(species)]));
}
