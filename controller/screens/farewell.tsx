import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Outage } from "../../shared/browser/relay-socket.ts";
import { timing } from "../../shared/protocol/limits.ts";
import { remember } from "../identity.ts";
import { Card } from "./card.tsx";
import { CodeForm } from "./code-form.tsx";

interface Words {
  readonly title: string;
  readonly text: string;
  /** Labels a button that reloads the page. Without one the phone is asked for a code. */
  readonly retry?: string;
}

const UNREACHABLE: Words = {
  title: "Cannot reach the party",
  text: "It may have ended. If not, join the same Wi-Fi as the big screen.",
  retry: "Try again",
};

const FAREWELLS: Partial<Record<Outage, Words>> = {
  "no-room": { title: "No party has that code", text: "Check the code on the TV, or scan its QR code again." },
  ended: { title: "The party has ended", text: "Thanks for playing! Type a new code to join another." },
  replaced: {
    title: "You are playing in another tab",
    text: "That tab has replaced this one.",
    retry: "Play here instead",
  },
  left: { title: "You have left", text: "Your seat is free for someone else.", retry: "Join again" },
  "room-full": { title: "This room is full", text: "So is its queue. Wait for someone to leave.", retry: "Try again" },
  kicked: { title: "You have been removed", text: "The captain can let you back in.", retry: "Try again" },
  cleared: {
    title: "Are you still there?",
    text: "This phone was idle, so it made way for others.",
    retry: "Ask to join",
  },
  blocked: {
    title: "The connection is blocked",
    text: "The server answers, but a proxy, VPN or filter stops the game's messages. Turn it off, or try another network.",
    retry: "Try again",
  },
  locked: { title: "This room is locked", text: "Ask the captain to unlock it.", retry: "Try again" },
  "too-many-codes": { title: "Too many wrong codes", text: "Wait a minute, and scan the QR code.", retry: "Try again" },
  "too-large": { title: "Disconnected", text: "This page sent a message that was too large.", retry: "Reload" },
  flooding: { title: "Disconnected", text: "This page sent too many messages.", retry: "Reload" },
  "relay-full": { title: "This server is full", text: "Wait a minute.", retry: "Try again" },
  malformed: { title: "Something went wrong", text: "The server did not understand this page.", retry: "Reload" },
  outdated: { title: "Updating", text: "The game has changed since this page loaded.", retry: "Reload" },
};

export function Farewell({ reason, code }: { reason: Outage; code: string | null }): VNode {
  const words = FAREWELLS[reason] ?? UNREACHABLE;
  const { title, text, retry } = words;
  useEffect(() => {
    if (reason === "outdated") setTimeout(() => location.reload(), timing.reloadMs);
    if (reason === "left" || reason === "ended" || reason === "no-room") remember({ lastSeat: undefined });
  }, [reason]);
  return (
    <Card title={reason === "no-room" && code ? `No party has the code ${code}` : title} text={text}>
      {retry && (
        <button type="button" class="primary" onClick={() => location.reload()}>
          {retry}
        </button>
      )}
      {(!retry || words === UNREACHABLE) && <CodeForm />}
    </Card>
  );
}
