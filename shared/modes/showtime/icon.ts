import { drawn, filled, type Shape } from "../../art/shape.ts";
import { STAR_PICTURES } from "./star-pictures.ts";

const CURTAINS = [
  filled("M-64-44H-24Q-28-6-48 10-40 24-40 44H-64ZM64-44H24Q28-6 48 10 40 24 40 44H64Z", "#e0405a"),
  drawn("M-38-40Q-40-14-53 5M-51-40Q-51-18-58 0M-52 18V40M38-40Q40-14 53 5M51-40Q51-18 58 0M52 18V40", 2, "#a82848"),
  drawn("M-60 12-48 10M60 12 48 10", 5, "#ffd23f"),
];

export const icon: readonly Shape[] = [...STAR_PICTURES.diva, ...CURTAINS];
