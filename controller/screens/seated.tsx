import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "../../shared/browser/connection.ts";
import { identity, remember, rememberRoom } from "../../shared/browser/identity.ts";
import { language } from "../../shared/browser/language.ts";
import { Joystick } from "../../shared/browser/pads/joystick.tsx";
import { JumpButton } from "../../shared/browser/pads/jump-button.tsx";
import { followKeyboard } from "../../shared/browser/pads/keyboard.ts";
import { say, t } from "../../shared/browser/say.ts";
import { SpiderPortrait } from "../../shared/browser/spider-portrait.tsx";
import type { Thumbs } from "../../shared/browser/thumbs.ts";
import { keepScreenAwake } from "../../shared/browser/wake-lock.ts";
import { timing } from "../../shared/protocol/limits.ts";
import type { Status } from "../../shared/protocol/notices.ts";
import { TEAM_LOOKS } from "../../shared/protocol/teams.ts";
import { msg } from "../../shared/words/message.ts";
import { catchBack } from "../back-gesture.ts";
import { Actions } from "./actions.tsx";
import { Confirmation, type Question } from "./confirmation.tsx";
import { Ballot, Crowd } from "./crowd.tsx";
import { Menu, type Tab } from "./menu.tsx";
import { NameField } from "./name-field.tsx";
import { Result } from "./result.tsx";

const BUZZ_MS = { tick: [15], no: [20, 50, 20], good: [40, 40, 70], bad: [300] };

interface Overlays {
  /** The tab that the menu was opened on. */
  readonly menu: Tab | null;
  /** It is over the menu, if that is open too. */
  readonly question: Question | null;
}
const NONE: Overlays = { menu: null, question: null };

/** Nobody is told to look up at a TV that they do not have. */
function hintFor({ message }: Status, showsGame: boolean): string {
  const hint = message ?? msg("hint.look-up");
  return showsGame && /^hint\.(look-up|lobby|ready|you-win)$/.test(hint.key) ? "" : say(hint);
}

interface Props {
  code: string;
  status: Status;
  trouble: string | null;
  connection: Connection;
  thumbs: Thumbs;
}

export function Seated({ code, status, trouble, connection, thumbs }: Props): VNode {
  const [{ menu, question }, setOpen] = useState<Overlays>(NONE);
  const [leftHanded, setLeftHanded] = useState(identity.leftHanded);
  const [showsGame, setShowsGame] = useState(identity.showsGameOf === code);
  const { screen, score, buzz, panel, points, pointsName, result, crowd, ballot, aside } = status;
  // A latecomer is asked for a name in the match that they join. Anyone else is left in peace until the lobby.
  const [isJustIn, setJustIn] = useState(true);
  const closeTopmost = (): void => setOpen((open) => (open.question ? { ...open, question: null } : NONE));
  const askFirst = (asked: Question): void => setOpen({ menu, question: asked });

  useEffect(() => () => setJustIn(false), [screen]);
  useEffect(() => followKeyboard(thumbs), [thumbs]);
  useEffect(keepScreenAwake, []);
  useEffect(() => catchBack(closeTopmost), []);
  // At once, because the page may be left before it has been painted.
  useLayoutEffect(() => rememberRoom(code), [code]);
  useEffect(() => remember({ leftHanded }), [leftHanded]);
  useEffect(() => remember({ showsGameOf: showsGame ? code : undefined }), [showsGame, code]);
  useEffect(() => {
    if (identity.name) connection.ask({ type: "rename", name: identity.name });
  }, [connection, status.player]);
  useEffect(() => {
    if (screen === "countdown") setOpen(NONE);
  }, [screen]);
  useEffect(() => {
    // A browser refuses, noisily, until the page has been touched.
    if (buzz.count > 0 && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS[buzz.kind]);
  }, [buzz.count, buzz.kind]);

  const { roundTripMs } = connection;
  return (
    <main
      class={showsGame ? "seated over-game" : "seated"}
      data-screen={screen}
      style={{ "--team": TEAM_LOOKS[status.team].colour }}
    >
      {showsGame && (
        <iframe
          title={t("phone.show-game")}
          src={`/watch/${code}?phone=${status.player}&lang=${language()}`}
          tabIndex={-1}
        />
      )}
      <header>
        <div class="who">
          <h1 translate={false}>
            <bdi>{status.name}</bdi>
          </h1>
          <p>
            {score ? say(score) : panel && screen === "lobby" && t("phone.is-captain")}
            {roundTripMs > timing.badRoundTripMs && <mark>{t("phone.lag", { ms: roundTripMs })}</mark>}
          </p>
        </div>
        {(screen === "lobby" || isJustIn) && !menu && (
          <NameField name={status.name} connection={connection} isInvitation />
        )}
        <button
          type="button"
          aria-label={t("phone.menu")}
          data-knocks={panel?.door.knocking.length || undefined}
          onClick={() => setOpen({ ...NONE, menu: "you" })}
        >
          {t("phone.menu")}
        </button>
      </header>
      <div class="notice">
        <p role="status">{trouble ?? hintFor(status, showsGame)}</p>
        {aside && !trouble && <p data-tone={aside.tone}>{say(aside.line)}</p>}
        {!trouble && (
          <Actions
            status={status}
            connection={connection}
            askFirst={askFirst}
            onChangeGame={() => setOpen({ ...NONE, menu: "game" })}
          />
        )}
      </div>
      <button
        type="button"
        class={result?.hasWon ? "me winner" : "me"}
        hidden={Boolean(ballot ?? crowd?.runners.length)}
        aria-label={t("phone.locate")}
        onPointerDown={() => connection.ask({ type: "locate" })}
      >
        <SpiderPortrait team={status.team} member={status.member} isBot={false} />
        {pointsName && !crowd && (
          <b>
            <small>{say(pointsName)}</small>
            {t("number", { number: points })}
          </b>
        )}
        {screen === "match" && !crowd && <span>{t("hint.lost")}</span>}
      </button>
      {crowd ? (
        <Crowd crowd={crowd} connection={connection} />
      ) : (
        <div class={leftHanded ? "pads swapped" : "pads"}>
          <Joystick thumbs={thumbs} />
          <JumpButton thumbs={thumbs} button={status.button} />
        </div>
      )}
      {ballot && <Ballot ballot={ballot} connection={connection} />}
      {result && <Result result={result} />}
      {menu && (
        <Menu
          opensOn={menu}
          status={status}
          trouble={trouble}
          connection={connection}
          askFirst={askFirst}
          code={code}
          showsGame={showsGame}
          onShowGame={() => setShowsGame(!showsGame)}
          onSwap={() => setLeftHanded(!leftHanded)}
          onClose={closeTopmost}
        />
      )}
      {question && <Confirmation question={question} status={status} onClose={closeTopmost} />}
    </main>
  );
}
