// The owl, for both the field and the card. The origin is between its eyes, and its head is 200 wide.

import { flat, moved } from "../../art/card.ts";
import { BLACK, drawn, filled, ovalPath, type Shape, WHITE } from "../../art/shape.ts";
import type { Gaze } from "./owl.ts";

const LINE = 1.8;
const FEATHERS = "#8d6b5a";
const DARK = "#5c4042";
const PALE = "#b79a7e";
const BEAK = "#f0a63c";

const BEAK_SHUT = filled("M0 20Q15 24 13 35Q9 49 0 57Q-9 49-13 35Q-15 24 0 20Z", BEAK, LINE);

export const OWL_BODY: readonly Shape[] = [
  filled("M-80 30C-118 90-104 182 0 182S118 90 80 30Z", FEATHERS, LINE),
  flat(ovalPath(0, 120, 66, 56), PALE),
  drawn("M-44 96q7 9 14 0M-7 90q7 9 14 0M30 96q7 9 14 0M-32 152q7 9 14 0M18 152q7 9 14 0", 2.4, FEATHERS),
  ...[-48, -37, -26, 26, 37, 48].map((x) => filled(ovalPath(x, 181, 6, 10), BEAK, LINE)),
];

const HEAD: readonly Shape[] = [
  filled(
    "M-92-78L-50-58Q0-72 50-58L92-78Q93-55 86-38Q104-10 97 20Q84 68 0 68Q-84 68-97 20Q-104-10-86-38Q-93-55-92-78Z",
    FEATHERS,
    LINE,
  ),
  flat("M-85-69L-60-56L-79-44ZM85-69L60-56L79-44Z", DARK),
  flat(ovalPath(-42, 2, 47) + ovalPath(42, 2, 47), PALE),
];

export const OWL_HEADS: Readonly<Record<Gaze, readonly Shape[]>> = {
  hiding: [...HEAD, drawn("M-64 0q22 18 44 0M20 0q22 18 44 0", 4), BEAK_SHUT],
  peeking: [
    ...HEAD,
    drawn("M-64 0q22 18 44 0", 4),
    filled(ovalPath(44, -2, 39), WHITE, 2.6),
    flat(ovalPath(33, 5, 17), BLACK),
    flat(ovalPath(28, -1, 5), WHITE),
    drawn("M12-48Q44-74 78-46", 8, BLACK),
    BEAK_SHUT,
  ],
  looking: [
    ...HEAD,
    filled(ovalPath(0, 53, 17, 21), "#7a2438", LINE),
    filled("M-17 58Q0 72 17 58Q12 78 0 83Q-12 78-17 58Z", BEAK, LINE),
    filled(ovalPath(-46, -2, 45) + ovalPath(46, -2, 45), "#fff3a8", 3),
    filled("M0 20Q20 24 19 36Q9 46 0 56Q-9 46-19 36Q-20 24 0 20Z", BEAK, LINE),
    flat("M0-16L-104-46L-88-50L-100-64L-80-61L-84-74L0-36L84-74L80-61L100-64L88-50L104-46Z", BLACK),
  ],
};

const PUPIL: readonly Shape[] = [
  flat(ovalPath(0, 0, 23), BLACK),
  flat("M-14-2A14 14 0 1 1 14-2Q13 6 8 7V15H-8V7Q-13 6-14-2Z", WHITE),
  drawn("M-6-2h0M6-2h0", 8.4, BLACK),
  drawn("M-2.7 10v5M2.7 10v5", 1.8, BLACK),
];

export const OWL_PUPILS: readonly Shape[] = [-44, 44].flatMap((x) => moved(x, 6, 1, PUPIL));

/** It points up from its shoulder, which is at the origin. */
export const OWL_WING: readonly Shape[] = [
  filled(
    "M0 12C-30 8-44-50-42-116Q-38-138-25-120Q-22-156-7-132Q2-162 12-131Q28-152 29-118Q43-132 43-108C44-50 30 8 0 12Z",
    DARK,
    LINE,
  ),
  drawn("M-25-120L-20-78M-7-132L-6-84M12-131L9-84M29-118L22-78", LINE),
  drawn("M-22-50q7-10 14 0q7-10 14 0q7-10 14 0M-14-28q7-10 14 0q7-10 14 0", 2.4, FEATHERS),
];
