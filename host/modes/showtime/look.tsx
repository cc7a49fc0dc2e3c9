import type { Mood, Show, ShowGame, ShowHappening, ShowState } from "../../../shared/content/modes/showtime/state.ts";
import { vec } from "../../../shared/math/vec.ts";
import type { Happening } from "../../../shared/sim/events.ts";
import type { Cue } from "../../view/cues.ts";
import { BAD_NEWS, burst, ring, word } from "../../view/cues.ts";
import { ARROW } from "../../view/looks/marks.ts";
import { put } from "../../view/looks/mascot.ts";
import { DANGER, GOLD, GOOD, PAPER } from "../../view/looks/palette.ts";
import type { Picture } from "../../view/picture.ts";
import { placed } from "../../view/scenery/paper.ts";
import type { LessonCard, ModeLook } from "../look.ts";
import { lessonCard } from "../look.ts";
import { bossPicture } from "./art/cast.ts";
import { LIFE, starPicture } from "./art/star.ts";
import { bulletPicture, sacPicture } from "./art/troupe.ts";
import { MOOD_COLOURS, type SHOWTIME_LESSONS } from "./hosting.ts";
import { Producer, ShowScores } from "./panels.tsx";
import { drawRigging, pathGlyph } from "./rigging.ts";
import { drawStage } from "./stage.ts";

const PINK = "#ff7fb0";

const CUES: Record<ShowHappening, (event: Happening, game: ShowGame) => Cue[]> = {
  released: () => [ring(110), burst(8)],
  tooSoon: () => [word("Wait…", BAD_NEWS)],
  ripened: () => [ring(80, GOLD, true)],
  starFired: () => [],
  bugFired: () => [ring(50, PINK)],
  zapped: () => [ring(90, GOLD)],
  hatched: () => [burst(6, GOLD)],
  popped: () => [burst(7, GOOD)],
  grazed: () => [burst(2, GOLD), word("Graze!", GOLD)],
  collected: () => [ring(40, GOOD)],
  poweredUp: () => [ring(130, GOOD), word("Power up!", GOOD)],
  extraLife: () => [ring(150, PINK), word("Extra life!", PINK, 1.3)],
  bombed: () => [{ kind: "flash", colour: PAPER, radius: 1100 }, word("Bomb!", PAPER, 1.5), { kind: "shake" }],
  starHit: () => [ring(170, DANGER), word("Ouch!", BAD_NEWS, 1.5), { kind: "shake" }],
  yawned: () => [word("Yawn…", MOOD_COLOURS.bored, 1.3)],
  inFlow: () => [ring(150, GOOD)],
  panicked: () => [word("Eek!", BAD_NEWS, 1.3)],
  bossArrived: () => [
    { kind: "flash", colour: GOLD, radius: 700 },
    word("You are the boss!", GOLD, 1.8),
    { kind: "shake" },
  ],
  bossHit: () => [burst(2, "#d9a566")],
  bossFell: () => [burst(24, "#d9a566")],
};

const rookie = (mood: Mood): Picture => starPicture("rookie")(mood)(0);

const CARDS: Record<(typeof SHOWTIME_LESSONS)[number]["id"], LessonCard> = {
  flow: lessonCard("Keep the star busy: never bored, never swamped", (pen) => {
    put(pen, rookie("bored"), -80, 0, 0.36);
    put(pen, rookie("flow"), 0, -4, 0.48);
    put(pen, rookie("overwhelmed"), 80, 0, 0.36);
  }),
  shift: lessonCard("Hold the button on a sac, and shift its wave with the stick", (pen) => {
    put(pen, sacPicture(true), 0, 4, 0.7);
    put(pen, pathGlyph("swoop"), 0, 4, 0.7);
    for (const facing of [-1, 1]) placed(pen, vec(70 * facing, 0), { facing }, () => ARROW.paint(pen));
  }),
  meter: lessonCard("Kills and near misses in the flow fill the boss meter", (pen) => {
    put(pen, bulletPicture(true), -100, 0, 1.4);
    put(pen, rookie("flow"), -55, -4, 0.45);
    put(pen, ARROW, 5);
    put(pen, bossPicture("fierce"), 70, 0, 0.28);
  }),
  boss: lessonCard("You are the boss! Leave the star one life, and lose", (pen) => {
    put(pen, bossPicture("beaten"), -60, 0, 0.28);
    put(pen, rookie("flow"), 40, -4, 0.45);
    put(pen, LIFE, 95, 0, 1.2);
  }),
};

export const showtimeLook: ModeLook<ShowState> = {
  painter: () => ({
    draw(frame, game) {
      drawRigging(frame, game);
      drawStage(frame, game);
    },
  }),
  cues: (event, game) => CUES[event.what as ShowHappening](event, game),
  lessons: CARDS,
  scoreboard: ({ game }) => <ShowScores world={game.world as Show} />,
  curtainCall: (world) => <Producer world={world} />,
};
