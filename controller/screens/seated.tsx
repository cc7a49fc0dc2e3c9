import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { timing } from "../../shared/protocol/limits.ts";
import { TEAM_LOOKS } from "../../shared/protocol/teams.ts";
import type { Connection, Link } from "../connection.ts";
import { identity, remember } from "../identity.ts";
import { Joystick } from "../joystick.tsx";
import { JumpButton } from "../jump-button.tsx";
import { followKeyboard } from "../keyboard.ts";
import type { Thumbs } from "../thumbs.ts";
import { Actions } from "./actions.tsx";
import { Badge } from "./badge.tsx";
import { Menu } from "./menu.tsx";

const BUZZ_MS = { tick: [15], no: [20, 50, 20], good: [40, 40, 70], bad: [300] };
const TROUBLES = {
  reconnecting: "Reconnecting…",
  stopped: "The server has stopped. Waiting for it…",
  "host-away": "Waiting for the big screen to answer…",
};

interface Props {
  link: Extract<Link, { state: "seated" }>;
  connection: Connection;
  thumbs: Thumbs;
}

export function Seated({ link: { status, trouble }, connection, thumbs }: Props): VNode {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [leftHanded, setLeftHanded] = useState(identity.leftHanded);
  const { screen, score, buzz } = status;

  useEffect(() => followKeyboard(thumbs), [thumbs]);
  useEffect(() => remember({ leftHanded }), [leftHanded]);
  useEffect(() => {
    // Also when it has been given a new seat, with a new name.
    if (identity.name && identity.name !== status.name) connection.ask({ type: "rename", name: identity.name });
  }, [connection, status.name]);
  useEffect(() => {
    if (screen === "countdown") setMenuOpen(false);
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
          aria-label="Where am I?"
          onPointerDown={() => connection.ask({ type: "locate" })}
        >
          <Badge team={status.team} points={status.points} legs />
        </button>
        <div class="who">
          <h1 dir="auto">{status.name}</h1>
          <p>
            {score || (status.panel && "Captain")}
            {roundTripMs > timing.badRoundTripMs && <mark>{roundTripMs} ms lag</mark>}
          </p>
        </div>
        <button type="button" onClick={() => setMenuOpen(true)}>
          Menu
        </button>
      </header>
      <div class="notice">
        <p role="status">
          {status.power && screen === "match" && <mark>{status.power}</mark>}
          {trouble ? TROUBLES[trouble] : status.message || "Lost? Tap your spider up here."}
        </p>
        {!trouble && <Actions status={status} connection={connection} />}
      </div>
      <div class={leftHanded ? "pads swapped" : "pads"}>
        <Joystick thumbs={thumbs} />
        <JumpButton thumbs={thumbs} verb={status.verb} how={status.how} tapVerb={status.tapVerb} />
      </div>
      {isMenuOpen && (
        <Menu
          status={status}
          connection={connection}
          onSwap={() => setLeftHanded(!leftHanded)}
          onClose={() => setMenuOpen(false)}
        />
      )}
    </main>
  );
}
