import type { ArenaId } from "../../../shared/content/catalogue.ts";
import { homeOf } from "../../../shared/modes/feast/homes.ts";
import type { FeastTypes } from "../../../shared/modes/feast/mode.ts";
import { msg } from "../../../shared/words/message.ts";
import type { Tune } from "../../audio/music/tune.ts";
import { above, isCrowd } from "../../view/frame.ts";
import { drawGhosts } from "../../view/ghosts.ts";
import { bugPicture } from "../../view/looks/species.ts";
import { memoize } from "../../view/paper/picture.ts";
import type { ModeLook } from "../look.ts";
import { FEAST_CUES, FEAST_SOUNDS } from "./happenings.ts";
import { Hauls } from "./hauls.ts";
import { drawHomes } from "./homes.ts";
import { GOAL, LESSON_PICTURES } from "./lesson-pictures.ts";
import { SCENES } from "./scenes/scenes.ts";
import { drawStakes, previewPounce } from "./stakes.ts";
import { TUNES } from "./tunes.ts";

/** The same tune, a tone higher. */
const finaleOf = memoize((arena: ArenaId): Tune => {
  const tune = TUNES[arena];
  return { ...tune, key: { ...tune.key, tonic: tune.key.tonic + 2 }, leads: [tune.leads[1], tune.leads[0]] };
});

export const feastLook: ModeLook<FeastTypes> = {
  place: ({ arena }) => ({ scene: SCENES[arena], tune: TUNES[arena] }),
  tuneNow: ({ mode }, { arena }) => (mode.finaleAt === null ? TUNES[arena] : finaleOf(arena)),
  painter() {
    const hauls = new Hauls();
    return {
      draw(frame, game) {
        drawHomes(frame, game);
        hauls.draw(frame, game);
        drawStakes(frame, game);
        drawGhosts(frame);
      },
      previewJump: previewPounce,
    };
  },
  // A full field needs gaps between its spiders more than it needs their size.
  creatureSize: ({ world }) => Math.min(1, 1.04 - 0.014 * world.spiders.length),
  landmarks: ({ world }) => [
    ...world.mode.teams.map((team) => ({ ...above(homeOf(world, team), 40), radius: isCrowd(world) ? 90 : 75 })),
    // Those who come for a cake stand round it, until one is on it.
    ...world.mode.loot.flatMap(({ kind, at, landsAt }) =>
      kind === "prize" ? { ...above(at, 25), radius: isCrowd(world) ? 130 : 70, isZone: world.tick >= landsAt } : [],
    ),
  ],
  opensHeapsWide: true,
  cues: FEAST_CUES,
  sounds: FEAST_SOUNDS,
  lessonPictures: LESSON_PICTURES,
  goal: { picture: GOAL, line: msg("feast.tv.race") },
  picker: { offer: "species", button: msg("feast.tv.pick"), title: msg("feast.tv.picker"), pictureOf: bugPicture },
};
