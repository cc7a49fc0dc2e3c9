import type { ModeLook } from "../look.ts";
import { FEAST_CARDS } from "./cards.ts";
import { drawHomes } from "./homes.ts";
import { TeamScores } from "./scoreboard.tsx";

export const feastLook: ModeLook = {
  painter: () => ({ draw: drawHomes }),
  lessons: FEAST_CARDS,
  scoreboard: (party) => <TeamScores party={party} />,
};
