import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LanguagePicker } from "../../shared/browser/language-picker.tsx";
import { say, t } from "../../shared/browser/say.ts";
import type { LobbyDisplay, ShownSeat } from "../../shared/party/display.ts";
import { NEXT_CHOICE } from "../../shared/protocol/messages.ts";
import type { CaptainsPanel } from "../../shared/protocol/notices.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import { lookOf } from "../modes/looks.ts";
import type { RoomStatus } from "../net/room-status.ts";
import { CaptainsHat, TeamMark } from "../widgets/marks.tsx";
import { Name } from "../widgets/name.tsx";
import { PictureCanvas } from "../widgets/picture-canvas.tsx";
import { AskButton, Button, Dialog } from "./buttons.tsx";
import { DoorButtons, Guests, KickButton, Watching } from "./door.tsx";
import { FarInvitation, Invite, JoinAdvice, warningAbout } from "./invite.tsx";
import { Signs } from "./signs.tsx";
import { Webs } from "./webs.tsx";

const GUESTS_IN_A_ROW = 4;

/** They are dealt into rows like cards, so that one round of long names does not all land in one row. */
function dealt(seats: readonly ShownSeat[]): ShownSeat[][] {
  const rows = Math.ceil(seats.length / GUESTS_IN_A_ROW);
  return Array.from({ length: rows }, (_, row) => seats.filter((_seat, index) => index % rows === row));
}

interface Props {
  display: LobbyDisplay;
  link: RoomStatus;
  /** With the page's address. */
  problem: Message | undefined;
}

export function Lobby({ display, link, problem }: Props): VNode {
  const [dialog, setDialog] = useState<"picker" | "guests" | "invite" | "webs" | null>(null);
  const { seats, panel, warmUp, blurb, botSkill } = display;
  const picker = panel && display.hasPicker && lookOf(display.mode).picker;
  return (
    <>
      <section class="panel welcome">
        {!warningAbout(link.invitation) && <img class="logo" src="/logo.svg" alt="Silkparty" />}
        <Invite isLocked={display.isLocked} link={link} />
        {!panel || (warmUp && display.isDoorOpen && display.watching === 0) ? (
          <p>{t("tv.lobby.no-phone")}</p>
        ) : (
          <DoorButtons door={panel.door} onOpen={() => setDialog("guests")} />
        )}
        <footer>
          {panel && <Button onClick={() => setDialog("webs")}>{t("tv.webs")}</Button>}
          {panel && <Button onClick={() => setDialog("invite")}>{t("phone.far.invite")}</Button>}
        </footer>
        <LanguagePicker />
        <Watching count={display.watching} />
      </section>
      {warmUp ? (
        <p class="attract">{t("tv.lobby.warm-up")}</p>
      ) : (
        <>
          <Signs display={display} />
          <section class="panel guests">
            <div>
              {dealt(seats).map((row) => (
                <ul key={row[0]?.id}>
                  {row.map((seat) => (
                    <Guest key={seat.id} seat={seat} tools={panel?.players.find(({ id }) => id === seat.id)} />
                  ))}
                </ul>
              ))}
              {display.crowdSize > 0 && <p class="crowd-size">{t("tv.crowd", { count: display.crowdSize })}</p>}
              {problem && seats.length <= 3 * GUESTS_IN_A_ROW && <p class="how warning">{say(problem)}</p>}
              {!problem && seats.length <= 2 * GUESTS_IN_A_ROW && (
                <p class="how">
                  <b>{say(blurb)}</b>
                  <br />
                  {seats.some(({ kind }) => kind === "gamepad") ? t("tv.lobby.how-with-pad") : t("tv.lobby.how")}
                </p>
              )}
            </div>
            <footer>
              <AskButton class="primary" request={{ type: "start" }} disabled={seats.every(({ isAway }) => isAway)}>
                {t("do.start")} <kbd>{t("tv.start-key")}</kbd>
              </AskButton>
              {picker && (
                <Button onClick={() => setDialog("picker")}>
                  <Name>{picker.button}</Name>
                </Button>
              )}
              <AskButton request={{ type: "choose", offer: "bot-skill", choice: NEXT_CHOICE }}>
                <Name>{msg("tv.lobby.skill", { skill: botSkill })}</Name>
              </AskButton>
            </footer>
          </section>
        </>
      )}
      {panel && <JoinAdvice display={display} link={link} />}
      {dialog === "picker" && <Picker display={display} onDone={() => setDialog(null)} />}
      {dialog === "webs" && <Webs display={display} onDone={() => setDialog(null)} />}
      {dialog === "invite" && <FarInvitation link={link} onDone={() => setDialog(null)} />}
      {dialog === "guests" && panel && <Guests panel={panel} onDone={() => setDialog(null)} />}
    </>
  );
}

/** A bot has no `tools`, and nor has anyone on a screen that only watches. */
function Guest({ seat, tools }: { seat: ShownSeat; tools: CaptainsPanel["players"][number] | undefined }): VNode {
  const { id: player, name, team, kind, assisted, isAway, isCaptain } = seat;
  return (
    <li class={isAway ? "guest away" : "guest"}>
      <TeamMark team={team} />
      <Name>{name}</Name>
      {isCaptain && <CaptainsHat />}
      {kind === "bot" && <small>{t("tv.lobby.bot")}</small>}
      {assisted && <small>{t("tv.lobby.assisted")}</small>}
      {tools && (
        <span class="tools">
          <AskButton
            request={{ type: "set-assist", player, assisted: !tools.assisted }}
            aria-pressed={tools.assisted}
            title={t("tv.lobby.assist-does")}
          >
            {t("do.assist")}
          </AskButton>
          {tools.mayCaptain && <AskButton request={{ type: "make-captain", player }}>{t("do.captain")}</AskButton>}
          <KickButton player={player} name={name} />
        </span>
      )}
    </li>
  );
}

function Picker({ display: { mode, panel }, onDone }: { display: LobbyDisplay; onDone(): void }): VNode | null {
  const { picker } = lookOf(mode);
  const offer = panel?.offers.find(({ id }) => id === picker?.offer);
  if (!picker || !offer) return null;
  return (
    <Dialog class="picker">
      <h2>{say(picker.title)}</h2>
      <div>
        {offer.choices.map(({ id, label, isChosen }) => (
          <AskButton
            key={id}
            request={{ type: "choose", offer: offer.id, choice: id }}
            aria-pressed={isChosen ?? false}
          >
            <PictureCanvas art={picker.pictureOf(id)} class="portrait" />
            {say(label)}
          </AskButton>
        ))}
      </div>
      <Button class="primary" onClick={onDone}>
        {t("do.done")}
      </Button>
    </Dialog>
  );
}
