import type { Level } from "../../../shared/content/modes/blight/level-file.ts";
import { isOut } from "../../../shared/content/modes/blight/pests.ts";
import type { BlightGame, BlightState, PestKind } from "../../../shared/content/modes/blight/state.ts";
import { blightTuning } from "../../../shared/content/modes/blight/tuning.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import type { Lesson } from "../hosting.ts";

const after =
  (seconds: number) =>
  ({ world }: BlightGame): boolean =>
    world.tick >= ticks(seconds);

const meeting =
  (kind: PestKind) =>
  ({ world }: BlightGame): boolean =>
    world.mode.pests.some((pest) => pest.kind === kind && isOut(pest));

const onLevel =
  (lesson: Level["teaches"]) =>
  (game: BlightGame): boolean =>
    game.world.mode.level.teaches === lesson && after(6)(game);

/** Early on the level that teaches it, and otherwise on sight. */
const introducing =
  (kind: PestKind & Level["teaches"]) =>
  (game: BlightGame): boolean =>
    onLevel(kind)(game) || meeting(kind)(game);

export const BLIGHT_LESSONS = [
  { id: "spitter", isDue: after(0) },
  { id: "sources", isDue: after(25) },
  { id: "crumbs", isDue: ({ world }) => world.mode.crumbs.length > 0 },
  { id: "mending", isDue: ({ world }) => [...world.web.strands.values()].some(({ wear }) => wear > 0.3) },
  { id: "ripening", isDue: after(blightTuning.ripening.afterSeconds) },
  { id: "wall", isDue: onLevel("wall") },
  { id: "slug", isDue: introducing("slug") },
  { id: "midge", isDue: introducing("midge") },
  { id: "mortar", isDue: introducing("mortar") },
] as const satisfies Lesson<BlightState>[];
