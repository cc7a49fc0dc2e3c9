import { shoveAwayFrom } from "../sim/creatures/shove.ts";
import type { Species } from "../sim/game.ts";
import { tuning } from "../sim/tuning.ts";
import { flyAndRest, roam } from "./gaits/flyers.ts";
import { still, walker, worm } from "./gaits/walkers.ts";
import { silks } from "./silks.ts";

export const species = {
  larva: {
    id: "larva",
    name: "Larva",
    points: 1,
    radius: 19,
    speed: 0,
    gait: still,
    temper: "calm",
    innate: { traits: { harmless: true, morsel: true } },
  },
  flea: {
    id: "flea",
    name: "Flea",
    points: 2,
    radius: 20,
    speed: 70,
    gait: walker({ sprintPace: 2.6 }),
    temper: "flees",
    silk: silks.speedy,
  },
  caterpillar: {
    id: "caterpillar",
    name: "Caterpillar",
    points: 3,
    radius: 22,
    speed: 48,
    gait: worm({ cycleSeconds: 1 }),
    temper: "calm",
    silk: silks.gobbler,
  },
  fruitFly: {
    id: "fruit-fly",
    name: "Fruit fly",
    points: 1,
    radius: 19,
    speed: 115,
    gait: flyAndRest({ flySeconds: [3, 6], restSeconds: [2, 4] }),
    temper: "flees",
    silk: silks.eraser,
  },
  cricket: {
    id: "cricket",
    name: "Cricket",
    points: 5,
    radius: 24,
    speed: 70,
    gait: walker(),
    temper: "calm",
    silk: silks.noisemaker,
    trick: { everySeconds: [6, 11], warningSeconds: 1, radius: tuning.shove.radius, perform: shoveAwayFrom },
  },
  beetle: {
    id: "beetle",
    name: "Beetle",
    points: 6,
    radius: 25,
    speed: 68,
    gait: walker({ sprintPace: 1.5 }),
    temper: "chases",
    silk: silks.shield,
  },
  hornet: {
    id: "hornet",
    name: "Hornet",
    points: 9,
    radius: 24,
    speed: 125,
    gait: roam,
    temper: "chases",
    silk: silks.poison,
    innate: silks.poison,
  },
} as const satisfies Record<string, Species>;

export type SpeciesId = (typeof species)[keyof typeof species]["id"];
