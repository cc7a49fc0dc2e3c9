import { clamp, lerp } from "../../../shared/math/scalar.ts";
import type { ShowtimeTypes } from "../../../shared/modes/showtime/mode.ts";
import { flowersOf } from "../../../shared/modes/showtime/pollen.ts";
import { above } from "../../view/frame.ts";
import type { ModeLook } from "../look.ts";
import { drawAudience } from "./audience.ts";
import { drawBoss } from "./boss.ts";
import { SHOWTIME_CUES } from "./cues.ts";
import { LESSON_PICTURES } from "./lesson-pictures.ts";
import { Producer, ShowScores } from "./panels.tsx";
import { drawRigging } from "./rigging.ts";
import { theatre } from "./scene.ts";
import { drawShots } from "./shots.ts";
import { SHOWTIME_SOUNDS } from "./sounds.ts";
import { spotlightPainter } from "./spotlight.ts";
import { drawHearts, drawStar } from "./star.ts";
import { drawTroupes } from "./troupes.ts";
import { twoStep } from "./tune.ts";
import "./showtime.css";

/** The rules keep spiders a fixed way apart, so a crowd is shown smaller, until it fits that room. */
const CROWD = { from: 4, to: 16, size: { few: 1.1, many: 0.85 } };

/** One is for its head, and one for its hearts. */
const STAR_ROOM = [
  { up: 50, radius: 190 },
  { up: -150, radius: 100 },
];

const FLOWER_ROOM = 85;

export const showtimeLook: ModeLook<ShowtimeTypes> = {
  place: () => ({ scene: theatre, tune: twoStep }),
  painter() {
    const drawSpotlight = spotlightPainter();
    return {
      draw(frame, { world }) {
        drawSpotlight(frame, world);
        drawAudience(frame, world);
        drawStar(frame, world);
        drawRigging(frame, world);
        drawTroupes(frame, world);
        if (world.mode.boss) drawBoss(frame, world, world.mode.boss);
        drawShots(frame, world);
        drawHearts(frame, world);
      },
    };
  },
  creatureSize: ({ world }) =>
    lerp(CROWD.size.few, CROWD.size.many, clamp((world.spiders.length - CROWD.from) / (CROWD.to - CROWD.from), 0, 1)),
  landmarks: ({ world }) => [
    // Whoever plays the star has to be shown on it.
    ...(world.mode.lead === null ? STAR_ROOM : []).map(({ up, radius }) => ({
      ...above(world.mode.star.position, up),
      radius,
    })),
    ...flowersOf(world).map((flower) => ({ ...flower, radius: FLOWER_ROOM })),
  ],
  opensHeapsWide: true,
  cues: SHOWTIME_CUES,
  sounds: SHOWTIME_SOUNDS,
  lessonPictures: LESSON_PICTURES,
  scoreboard: (world) => <ShowScores world={world} />,
  curtainCall: (world) => <Producer world={world} />,
};
