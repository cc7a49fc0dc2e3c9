import type { VNode } from "preact";
import { say } from "../../../shared/browser/say.ts";
import type { ArenaId } from "../../../shared/content/catalogue.ts";
import { crownedIn } from "../../../shared/modes/feast/clashes.ts";
import type { FeastTypes } from "../../../shared/modes/feast/mode.ts";
import { titleOf } from "../../../shared/modes/feast/results.ts";
import type { Feast } from "../../../shared/modes/feast/state.ts";
import { progressOf, targetOf } from "../../../shared/modes/feast/targets.ts";
import type { PlayerId } from "../../../shared/sim/ids.ts";
import { msg, type Words } from "../../../shared/words/message.ts";
import type { Tune } from "../../audio/music/tune.ts";
import { bugPicture } from "../../view/looks/species.ts";
import { teamLook } from "../../view/paper/palette.ts";
import { memoize } from "../../view/paper/picture.ts";
import { barStyle, Crown, TeamMark } from "../../widgets/marks.tsx";
import { Name } from "../../widgets/name.tsx";
import type { ModeLook } from "../look.ts";
import { FEAST_CUES, FEAST_SOUNDS } from "./happenings.ts";
import { drawHomes, MOST_NAMED_ON_SCOREBOARD } from "./homes.ts";
import { LESSON_PICTURES } from "./lesson-pictures.ts";
import { SCENES } from "./scenes/scenes.ts";
import { drawStakes, previewPounce } from "./stakes.ts";
import { TUNES } from "./tunes.ts";

const MOST_WITH_TARGETS = 4;

/** The same tune, a tone higher. */
const finaleOf = memoize((arena: ArenaId): Tune => {
  const tune = TUNES[arena];
  return { ...tune, key: { ...tune.key, tonic: tune.key.tonic + 2 }, leads: [tune.leads[1], tune.leads[0]] };
});

export const feastLook: ModeLook<FeastTypes> = {
  place: ({ arena }) => ({ scene: SCENES[arena], tune: TUNES[arena] }),
  tuneNow: ({ mode }, { arena }) => (mode.finaleAt === null ? TUNES[arena] : finaleOf(arena)),
  painter: () => ({
    draw(frame, game) {
      drawHomes(frame, game);
      drawStakes(frame, game);
    },
    previewJump: previewPounce,
  }),
  cues: FEAST_CUES,
  sounds: FEAST_SOUNDS,
  lessonPictures: LESSON_PICTURES,
  scoreboard: (world, nameOf) => <TeamScores world={world} nameOf={nameOf} />,
  picker: { offer: "species", button: msg("feast.tv.pick"), title: msg("feast.tv.picker"), pictureOf: bugPicture },
};

function TeamScores({ world, nameOf }: { world: Feast; nameOf(player: PlayerId): Words }): VNode {
  const { teams } = world.mode;
  const crowned = crownedIn(world);
  return (
    <>
      {teams.map((team) => (
        <div key={team.id} class="score" style={barStyle(teamLook(team.id).colour, progressOf(team))}>
          {team === crowned && <Crown />}
          <TeamMark team={team.id} />
          <Name>{teams.length <= MOST_NAMED_ON_SCOREBOARD ? titleOf(world, team, nameOf) : ""}</Name>
          <b>{team.banked}</b>
          {teams.length <= MOST_WITH_TARGETS && say(msg("feast.tv.out-of", { target: targetOf(team) }))}
        </div>
      ))}
    </>
  );
}
