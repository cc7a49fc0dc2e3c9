import { Fragment, type VNode } from "preact";
import type { Connection } from "../../shared/browser/connection.ts";
import { say, t } from "../../shared/browser/say.ts";
import type { CaptainsPanel } from "../../shared/protocol/notices.ts";
import { msg } from "../../shared/words/message.ts";
import { Button } from "./button.tsx";

interface Props {
  panel: CaptainsPanel;
  /** At the results a game's card starts it. In the lobby it only chooses it. */
  isLobby: boolean;
  connection: Connection;
}

/** The captain's usual choices. Their pictures shrink to the room that there is, so that it never scrolls. */
export function Cards({ panel, isLobby, connection }: Props): VNode {
  const usual = panel.offers.filter(({ isUsual }) => isUsual);
  return (
    <div class="cards">
      {usual.map(({ id: offer, title, choices }, row) => (
        <Fragment key={offer}>
          {row > 0 && <h3>{say(title)}</h3>}
          <section aria-label={say(title)} style={{ "--across": Math.ceil(Math.sqrt(choices.length)) }}>
            {choices.map(({ id: choice, label, picture, isChosen }) => (
              <Button
                key={choice}
                label={label}
                chosen={isLobby ? isChosen : null}
                onClick={() =>
                  connection.ask(isLobby ? { type: "choose", offer, choice } : { type: "play", game: choice })
                }
              >
                {picture && <img src={picture} alt="" />}
              </Button>
            ))}
          </section>
        </Fragment>
      ))}
      {isLobby ? (
        <Button class="primary" label={msg("do.start")} onClick={() => connection.ask({ type: "start" })} />
      ) : (
        <h2>{t("phone.tap-to-play")}</h2>
      )}
    </div>
  );
}
