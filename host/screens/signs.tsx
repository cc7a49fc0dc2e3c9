import type { VNode } from "preact";
import { say, t } from "../../shared/browser/say.ts";
import { centreOf, type Rect } from "../../shared/math/rect.ts";
import type { Vec } from "../../shared/math/vec.ts";
import type { LobbyDisplay } from "../../shared/party/display.ts";
import { NEXT_CHOICE } from "../../shared/protocol/messages.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import type { Message, Words } from "../../shared/words/message.ts";
import { TeamMark } from "../widgets/marks.tsx";
import { Name } from "../widgets/name.tsx";
import { AskButton } from "./buttons.tsx";

/** In world units. Signs hang outside the frame, so that they never cover a spider or a name. */
const SIGN_OFFSET = 55;

function signFor({ x, y }: Vec, frame: Rect): Record<string, string> {
  const top = y < centreOf(frame).y ? frame.top - SIGN_OFFSET : frame.bottom + SIGN_OFFSET;
  return { left: `${(100 * x) / tuning.field.width}%`, top: `${(100 * top) / tuning.field.height}%` };
}

const wordsOn = (title: Message, value: Words): VNode => (
  <>
    {say(title)}
    <b>
      <Name>{value}</Name>
    </b>
  </>
);

/** A sign at each of the menu's knots. The mouse and a gamepad can use the signs themselves. */
export function Signs({ display: { game, signs, votes, island, count } }: { display: LobbyDisplay }): VNode | null {
  const { places } = game.world.mode;
  const { frame } = game.world.web;
  if (!places) return null;
  return (
    <>
      {signs.map(({ knot, offer, title, value }) => (
        <div key={knot} class="sign" style={signFor(places[knot], frame)}>
          <AskButton
            request={{ type: "choose", offer, choice: NEXT_CHOICE }}
            otherwise={<p>{wordsOn(title, value)}</p>}
          >
            {wordsOn(title, value)}
          </AskButton>
          <span class="votes">
            {votes[knot]?.map(({ id, team }) => (
              <TeamMark key={id} team={team} />
            ))}
          </span>
        </div>
      ))}
      <div class="sign" style={signFor(places.team, frame)}>
        <p>
          {t("tv.lobby.colour.title")}
          <b>{t("tv.lobby.colour.value")}</b>
        </p>
      </div>
      <div class="sign island" style={signFor(places.start, frame)}>
        <p>
          {count === null ? t("tv.lobby.island.title") : t("tv.lobby.starting")}
          <b>{count === null ? t("tv.lobby.island.value", island) : t("number", { number: count })}</b>
        </p>
      </div>
    </>
  );
}
