import type { VNode } from "preact";
import { say } from "../../../shared/browser/say.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import type { FeastTypes } from "../../../shared/modes/feast/mode.ts";
import { titleOf } from "../../../shared/modes/feast/results.ts";
import type { Banking, Feast, FeastGame } from "../../../shared/modes/feast/state.ts";
import { leadersOf, progressOf, targetOf } from "../../../shared/modes/feast/targets.ts";
import type { PlayerId } from "../../../shared/sim/ids.ts";
import { findSpider } from "../../../shared/sim/lookup.ts";
import { type Message, msg, type Words } from "../../../shared/words/message.ts";
import type { ModeSounds } from "../../audio/effects.ts";
import { bell } from "../../audio/instruments.ts";
import { phrase } from "../../audio/phrase.ts";
import { PRIORITY } from "../../audio/voices.ts";
import { type Cue, ring, word } from "../../view/cues.ts";
import { bugPicture } from "../../view/looks/species.ts";
import { GOLD, teamLook } from "../../view/paper/palette.ts";
import { barStyle, Crown, TeamMark } from "../../widgets/marks.tsx";
import { Name } from "../../widgets/name.tsx";
import type { ModeLook } from "../look.ts";
import { drawHomes, MOST_NAMED_ON_SCOREBOARD } from "./homes.ts";
import { LESSON_PICTURES } from "./lesson-pictures.ts";
import { SCENES } from "./scenes/scenes.ts";
import { TUNES } from "./tunes.ts";

const MOST_CHIMES = 9;
const MOST_WITH_TARGETS = 4;

const chimes: ModeSounds<Banking>["banked"] = (key, { amount }) => {
  const degrees = Array.from({ length: clamp(amount, 1, MOST_CHIMES) }, (_, point) => 8 + point);
  const tones = phrase(key, bell, degrees, { gain: 0.4, stepSeconds: 0.075 });
  return { priority: PRIORITY.vital, gapSeconds: 0.15, tones, isInKey: true };
};

export const feastLook: ModeLook<FeastTypes> = {
  place: ({ arena }) => ({ scene: SCENES[arena], tune: TUNES[arena] }),
  painter: () => ({ draw: drawHomes }),
  cues: {
    banked: (event, game) => coins(event, game, msg("feast.field.banked", { points: event.amount })),
    trapPaid: (event, game) => coins(event, game, msg("feast.field.trap", { points: event.amount })),
  },
  sounds: { banked: chimes, trapPaid: chimes },
  lessonPictures: LESSON_PICTURES,
  scoreboard: (world, nameOf) => <TeamScores world={world} nameOf={nameOf} />,
  picker: { offer: "species", button: msg("feast.tv.pick"), title: msg("feast.tv.picker"), pictureOf: bugPicture },
};

function coins({ team, player, at, amount }: Banking, { world }: FeastGame, words: Message): Cue[] {
  const from = (player !== null && findSpider(world, player)?.position) || at;
  return [
    ring(150, teamLook(team).colour),
    { kind: "stream", colour: GOLD, count: amount, from },
    word(words, GOLD, 1.25),
  ];
}

function TeamScores({ world, nameOf }: { world: Feast; nameOf(player: PlayerId): Words }): VNode {
  const { teams } = world.mode;
  const leaders = leadersOf(world);
  return (
    <>
      {teams.map((team) => (
        <div key={team.id} class="score" style={barStyle(teamLook(team.id).colour, progressOf(team))}>
          {leaders.includes(team) && <Crown />}
          <TeamMark team={team.id} />
          <Name>{teams.length <= MOST_NAMED_ON_SCOREBOARD ? titleOf(world, team, nameOf) : ""}</Name>
          <b>{team.banked}</b>
          {teams.length <= MOST_WITH_TARGETS && say(msg("feast.tv.out-of", { target: targetOf(team) }))}
        </div>
      ))}
    </>
  );
}
