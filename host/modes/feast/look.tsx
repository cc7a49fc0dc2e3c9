import type { ModeLook } from "../look.ts";
import { drawHomes } from "./homes.ts";
import { LESSON_CARDS } from "./lessons.ts";
import { TeamScores } from "./scoreboard.tsx";

export const feastLook: ModeLook = {
  painter: () => ({ draw: drawHomes }),
  lessons: LESSON_CARDS,
  scoreboard: (party) => <TeamScores party={party} />,
};
