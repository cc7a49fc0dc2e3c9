import type { VNode } from "preact";
import type { MenuButton } from "../../shared/content/modes/lobby/lobby.ts";
import type { Rect } from "../../shared/math/rect.ts";
import { centreOf } from "../../shared/math/rect.ts";
import type { Vec } from "../../shared/math/vec.ts";
import { TICK_SECONDS, tuning } from "../../shared/sim/tuning.ts";
import type { LobbyStage } from "../party/lobby-stage.ts";
import { signsFor } from "../party/offers.ts";
import type { Party } from "../party/party.ts";
import { Name } from "./name.tsx";
import { AskButton, TeamMark } from "./parts.tsx";

/** In world units. Signs hang outside the frame, so that they never cover a spider or a name. */
const SIGN_OFFSET = 55;

function signFor({ x, y }: Vec, frame: Rect): Record<string, string> {
  const top = y < centreOf(frame).y ? frame.top - SIGN_OFFSET : frame.bottom + SIGN_OFFSET;
  return { left: `${(100 * x) / tuning.field.width}%`, top: `${(100 * top) / tuning.field.height}%` };
}

/** A sign at each of the web's buttons. The mouse and the keyboard can use the signs themselves. */
export function Signs({ party, stage: { game, menu } }: { party: Party; stage: LobbyStage }): VNode | null {
  const { places, buttons } = game.world.mode;
  const { frame } = game.world.web;
  if (!places) return null;
  const signs = signsFor(party, party.botsToCome);
  const votersFor = (button: MenuButton): VNode[] =>
    party.seats.all
      .filter(({ id }) => menu.votes.get(button)?.has(id))
      .map(({ id, team }) => <TeamMark key={id} team={team} />);
  const { on, needed } = menu.island;
  return (
    <>
      {buttons.map((button) => {
        const sign = signs[button];
        return (
          <div key={button} class="sign" style={signFor(places[button], frame)}>
            {sign ? (
              <AskButton party={party} request={sign.request}>
                {sign.title}
                <b>
                  <Name>{sign.value}</Name>
                </b>
              </AskButton>
            ) : (
              <p>
                Your<b>Colour</b>
              </p>
            )}
            <span class="votes">{votersFor(button)}</span>
          </div>
        );
      })}
      <div class="sign island" style={signFor(places.start, frame)}>
        {menu.countdownTicks === null ? (
          <p>
            Jump here
            <b>to start!{needed > 1 && ` ${on}/${needed}`}</b>
          </p>
        ) : (
          <p>
            Starting in <b>{Math.ceil(menu.countdownTicks * TICK_SECONDS)}</b>
          </p>
        )}
      </div>
    </>
  );
}
