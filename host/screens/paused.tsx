import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LanguagePicker } from "../../shared/browser/language-picker.tsx";
import { say, t } from "../../shared/browser/say.ts";
import type { MatchDisplay } from "../../shared/party/display.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import type { RoomStatus } from "../net/room-status.ts";
import { TeamMark } from "../widgets/marks.tsx";
import { Name } from "../widgets/name.tsx";
import { AskButton } from "./buttons.tsx";
import { DoorButtons, Guests } from "./door.tsx";
import { Invite, QrCode } from "./invite.tsx";

/** Each dead seat's code is shown for this long, because nobody may be at the laptop to choose one. */
const TURN_MS = 8000;

interface Props {
  display: MatchDisplay;
  link: RoomStatus;
  /** Why there is no server, if there is none. That is then what to mend, and no QR code would work. */
  outage: Message | null;
}

export function Paused({ display, link, outage }: Props): VNode | null {
  const [isListOpen, setListOpen] = useState(false);
  const { pause, panel, cup } = display;
  if (!pause) return null;
  return (
    <>
      <div class="veil">
        <section class="panel paused">
          {!outage && <Invite isLocked={display.isLocked} link={link} />}
          <div class="choices">
            <h1>{t("tv.paused")}</h1>
            <p class={outage ? "warning" : undefined}>{say(outage ?? pause.reason)}</p>
            <AskButton class="primary" request={{ type: "resume" }} disabled={!pause.mayResume}>
              {t("do.resume")} <kbd>{t("tv.start-key")}</kbd>
            </AskButton>
            {pause.mayHold && <AskButton request={{ type: "pause" }}>{t("do.stay-paused")}</AskButton>}
            {cup ? (
              <AskButton request={{ type: "skip" }}>{t("cup.tv.skip")}</AskButton>
            ) : (
              <AskButton
                request={{ type: "restart" }}
                question={{ text: msg("tv.ask.restart"), yes: msg("ask.restart.yes") }}
              >
                {t("do.restart")}
              </AskButton>
            )}
            <AskButton
              request={{ type: "to-lobby" }}
              question={{ text: cup ? msg("cup.tv.ask.end") : msg("tv.ask.end"), yes: msg("ask.end.yes") }}
            >
              {cup ? t("cup.tv.end") : t("tv.end-match")}
            </AskButton>
            {panel && <DoorButtons door={panel.door} onOpen={() => setListOpen(true)} />}
            <LanguagePicker />
          </div>
          {!outage && <Takeover display={display} link={link} />}
        </section>
      </div>
      {isListOpen && panel && <Guests panel={panel} onDone={() => setListOpen(false)} />}
    </>
  );
}

function Takeover({ display: { deadSeats, now }, link }: Omit<Props, "outage">): VNode | null {
  const turn = Math.floor(now / TURN_MS) % deadSeats.length;
  const seat = deadSeats[turn];
  if (!seat || !link.invitation || !link.ticketFor) return null;
  return (
    <div class="invite takeover">
      <h2>{t("tv.takeover.title")}</h2>
      <QrCode url={`${link.invitation.url}?seat=${link.ticketFor(seat)}`} />
      <p>{t("tv.takeover.text")}</p>
      <h2>
        <TeamMark team={seat.team} />
        <Name>{seat.name}</Name>
      </h2>
      {deadSeats.length > 1 && <p>{t("tv.takeover.turn", { turn: turn + 1, seats: deadSeats.length })}</p>}
    </div>
  );
}
