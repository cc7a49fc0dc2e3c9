import { backdrop, flat, moved } from "../../art/card.ts";
import { drawn, filled, ovalPath, type Shape, WHITE } from "../../art/shape.ts";
import type { StarPersona } from "./personas.ts";

const LEAF = "#5fd05a";

const PLANT = [
  filled("M0 20Q-14 4-26 12-16 26 0 20 14 4 26 12 16 26 0 20Z", LEAF),
  filled("M-13 20H13L10 36H-10Z", "#ff9ad5"),
  filled(ovalPath(0, -3, 21, 19), LEAF),
  filled("M-14 1Q0 5 14 1 11 13 0 13T-14 1Z", "#c9305a", 2),
  flat("M-11 3-8 8-5 4ZM-3 4 0 9 3 4ZM5 4 8 8 11 3Z", WHITE),
  filled(ovalPath(-7.5, -8, 6) + ovalPath(7.5, -8, 6), WHITE, 2),
  drawn("M-7-7h0M7-7h0", 5),
];

const inSpotlight = (...outfit: Shape[]): Shape[] => [
  backdrop("#5550a8"),
  flat("M-10-40H10L42 40H-42Z", "#ffeaa0"),
  ...moved(0, 2, 0.98, [...PLANT, ...outfit]),
];

/** Each star on its card. */
export const STAR_PICTURES: Readonly<Record<StarPersona["id"], readonly Shape[]>> = {
  rookie: inSpotlight(filled("M-15-17C-15-34 14-34 14-21Q27-23 29-16Z", "#3f8cff")),
  diva: inSpotlight(
    filled("M-12-19-16-33-7-27 0-36 7-27 16-33 12-19Z", "#ffd23f"),
    drawn("M-13-11-18-14M13-11 18-14", 2),
  ),
  daredevil: inSpotlight(filled("M-22-7C-25-38 25-38 22-7 15-20-15-20-22-7Z", "#ff7a3d"), drawn("M0-28V-19", 5, WHITE)),
  veteran: inSpotlight(
    filled("M0-1Q-9-5-19 3-8 10 0 3 8 10 19 3 9-5 0-1Z", WHITE, 2),
    filled("M-12-20V-34H12V-20H20-20Z", "#55486b"),
  ),
};
