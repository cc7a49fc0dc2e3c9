import type { Show, ShowGame, ShowState } from "../../../shared/content/modes/showtime/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import type { Lesson } from "../hosting.ts";

/** The cold open explains nothing. */
const when =
  (isDue: (world: Show) => boolean) =>
  ({ world }: ShowGame): boolean =>
    !world.setup.isDebut && isDue(world);

export const SHOWTIME_LESSONS = [
  { id: "flow", isDue: when(() => true) },
  { id: "shift", isDue: when(({ tick }) => tick > ticks(25)) },
  { id: "meter", isDue: when(({ mode }) => mode.meter > 0.35) },
  { id: "boss", isDue: when(({ mode }) => mode.boss !== null) },
] as const satisfies Lesson<ShowState>[];
