import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say, t } from "../../shared/browser/say.ts";
import { keepScreenAwake } from "../../shared/browser/wake-lock.ts";
import { timing } from "../../shared/protocol/limits.ts";
import type { Status } from "../../shared/protocol/messages.ts";
import { TEAM_LOOKS } from "../../shared/protocol/teams.ts";
import { msg } from "../../shared/words/message.ts";
import { catchBack } from "../back-gesture.ts";
import type { Connection } from "../connection.ts";
import { identity, remember, rememberRoom } from "../identity.ts";
import { Joystick } from "../joystick.tsx";
import { JumpButton } from "../jump-button.tsx";
import { followKeyboard } from "../keyboard.ts";
import type { Thumbs } from "../thumbs.ts";
import { Actions } from "./actions.tsx";
import { Badge } from "./badge.tsx";
import { Confirmation, type Question } from "./confirmation.tsx";
import { Menu } from "./menu.tsx";

const BUZZ_MS = { tick: [15], no: [20, 50, 20], good: [40, 40, 70], bad: [300] };

interface Overlays {
  readonly isMenuOpen: boolean;
  /** It is over the menu, if that is open too. */
  readonly question: Question | null;
}
const NONE: Overlays = { isMenuOpen: false, question: null };

interface Props {
  code: string;
  status: Status;
  trouble: string | null;
  connection: Connection;
  thumbs: Thumbs;
}

export function Seated({ code, status, trouble, connection, thumbs }: Props): VNode {
  const [{ isMenuOpen, question }, setOpen] = useState<Overlays>(NONE);
  const [leftHanded, setLeftHanded] = useState(identity.leftHanded);
  const { screen, score, buzz, panel } = status;
  const closeTopmost = (): void => setOpen((open) => (open.question ? { ...open, question: null } : NONE));
  const askFirst = (asked: Question): void => setOpen({ isMenuOpen, question: asked });

  useEffect(() => followKeyboard(thumbs), [thumbs]);
  useEffect(keepScreenAwake, []);
  useEffect(() => catchBack(closeTopmost), []);
  useEffect(() => rememberRoom(code), [code]);
  useEffect(() => remember({ leftHanded }), [leftHanded]);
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
    <main class="seated" data-screen={screen} style={{ "--team": TEAM_LOOKS[status.team].colour }}>
      <header>
        <button
          type="button"
          class="me"
          aria-label={t("phone.locate")}
          onPointerDown={() => connection.ask({ type: "locate" })}
        >
          <Badge team={status.team} points={status.points} legs />
        </button>
        <div class="who">
          <h1 dir="auto" translate={false}>
            {status.name}
          </h1>
          <p>
            {score ? say(score) : panel && t("phone.is-captain")}
            {roundTripMs > timing.badRoundTripMs && <mark>{t("phone.lag", { ms: roundTripMs })}</mark>}
          </p>
        </div>
        <button
          type="button"
          aria-label={t("phone.menu")}
          data-knocks={panel?.door.knocking.length || undefined}
          onClick={() => setOpen({ ...NONE, isMenuOpen: true })}
        >
          {t("phone.menu")}
        </button>
      </header>
      <div class="notice">
        <p role="status">
          {status.power && screen === "match" && <mark>{say(status.power)}</mark>}
          {trouble ?? say(status.message ?? msg("hint.lost"))}
        </p>
        {!trouble && <Actions status={status} connection={connection} askFirst={askFirst} />}
      </div>
      <div class={leftHanded ? "pads swapped" : "pads"}>
        <Joystick thumbs={thumbs} />
        <JumpButton thumbs={thumbs} button={status.button} />
      </div>
      {isMenuOpen && (
        <Menu
          status={status}
          trouble={trouble}
          connection={connection}
          askFirst={askFirst}
          onSwap={() => setLeftHanded(!leftHanded)}
          onClose={closeTopmost}
        />
      )}
      {question && <Confirmation question={question} status={status} onClose={closeTopmost} />}
    </main>
  );
}
