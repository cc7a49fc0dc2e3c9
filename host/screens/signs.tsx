import type { VNode } from "preact";
import { MENU_BUTTONS, type MenuButton } from "../../shared/content/modes/lobby/lobby.ts";
import { centreOf, type Rect } from "../../shared/math/rect.ts";
import type { Vec } from "../../shared/math/vec.ts";
import { TICK_SECONDS, tuning } from "../../shared/sim/tuning.ts";
import { signsFor } from "../party/menu.ts";
import type { LobbyStage, Party } from "../party/party.ts";
import { AskButton, TeamMark } from "./parts.tsx";

/** In world units. Signs hang outside the frame, so that they never cover a spider or a name. */
const SIGN_OFFSET = 55;

function signFor({ x, y }: Vec, frame: Rect): Record<string, string> {
  const top = y < centreOf(frame).y ? frame.top - SIGN_OFFSET : frame.bottom + SIGN_OFFSET;
  return { left: `${(100 * x) / tuning.field.width}%`, top: `${(100 * top) / tuning.field.height}%` };
}

/** A sign at each of the web's buttons. The mouse and the keyboard can use the signs themselves. */
export function Signs({ party, stage: { game, menu } }: { party: Party; stage: LobbyStage }): VNode | null {
  const { places } = game.world.mode;
  const { frame } = game.world.web;
  if (!places) return null;
  const signs = signsFor(party.settings, party.botsToCome);
  const votersFor = (button: MenuButton): VNode[] =>
    party.seats.all
      .filter(({ id }) => menu.votes.get(button)?.has(id))
      .map(({ id, team }) => <TeamMark key={id} team={team} />);
  const { on, needed } = menu.island;
  return (
    <>
      {MENU_BUTTONS.map((button) => (
        <div key={button} class="sign" style={signFor(places[button], frame)}>
          {button === "team" ? (
            <p>
              Your<b>colour</b>
            </p>
          ) : (
            <AskButton party={party} request={signs[button].request}>
              {signs[button].title} <b>{signs[button].value}</b>
            </AskButton>
          )}
          <span class="votes">{votersFor(button)}</span>
        </div>
      ))}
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
