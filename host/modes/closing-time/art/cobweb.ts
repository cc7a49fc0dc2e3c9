import { memoize, picture } from "../../../view/paper/picture.ts";
import { stroke } from "../../../view/paper/strokes.ts";

/** The view's own wisps fill the corner out to the first ring. */
const RINGS = { first: 72, gap: 33, droop: 0.86 };
const SECTORS = 4;
/** It is far finer and fainter than any silk that can be walked. */
const GOSSAMER = { colour: "#b9d2e0", width: 2.6 };

const pointAt = (radius: number, spoke: number): string => {
  const angle = (spoke * Math.PI) / 2 / SECTORS;
  return `${radius * Math.cos(angle)} ${radius * Math.sin(angle)}`;
};

export const cobwebRadius = (rings: number): number => RINGS.first + (rings - 1) * RINGS.gap;

/** A quarter of an orb, whose hub is the picture's top left corner. */
export const cobwebPicture = memoize((rings: number) => {
  const reach = cobwebRadius(rings);
  const sectors = Array.from({ length: SECTORS }, (_, sector) => sector);
  const spokes = sectors.slice(1).map((spoke) => `M0 0L${pointAt(reach, spoke)}`);
  const scallops = Array.from({ length: rings }, (_, ring) => cobwebRadius(ring + 1)).map(
    (radius) =>
      `M${radius} 0${sectors.map((at) => `Q${pointAt(radius * RINGS.droop, at + 0.5)} ${pointAt(radius, at + 1)}`).join("")}`,
  );
  return picture(reach, reach, (pen) => {
    pen.translate(-reach / 2, -reach / 2);
    stroke(pen, [...spokes, ...scallops].join(""), GOSSAMER.colour, GOSSAMER.width);
  });
});
