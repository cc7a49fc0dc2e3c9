import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Farewell as Reason } from "../connection.ts";
import { Card } from "./card.tsx";
import { CodeForm } from "./code-form.tsx";

/** Long enough that a page which stays out of date does not hammer the relay. */
const RELOAD_MS = 1500;

/** `retry` labels a button that reloads the page; without one the phone is asked for a code. */
const FAREWELLS: Record<Reason, { title: string; text: string; retry?: string }> = {
  "no-room": { title: "No party has that code", text: "Check the four letters on the TV, or scan its QR code again." },
  ended: { title: "The party has ended", text: "Thanks for playing! Type a new code to join another." },
  replaced: {
    title: "You are playing in another tab",
    text: "That tab has replaced this one.",
    retry: "Play here instead",
  },
  left: { title: "You have left", text: "Your seat is free for someone else.", retry: "Join again" },
  "room-full": { title: "This room is full", text: "So is its queue. Wait for someone to leave.", retry: "Try again" },
  "relay-full": { title: "This server is full", text: "Wait a minute.", retry: "Try again" },
  unreachable: {
    title: "Cannot reach the party",
    text: "It may have ended. If not, join the same Wi-Fi as the big screen.",
    retry: "Try again",
  },
  malformed: { title: "Something went wrong", text: "The server did not understand this page.", retry: "Reload" },
  outdated: { title: "Updating", text: "The game has changed since this page loaded.", retry: "Reload" },
};

export function Farewell({ reason, code }: { reason: Reason; code: string | null }): VNode {
  const { title, text, retry } = FAREWELLS[reason];
  useEffect(() => {
    if (reason === "outdated") setTimeout(() => location.reload(), RELOAD_MS);
  }, [reason]);
  return (
    <Card title={reason === "no-room" && code ? `No party has the code ${code}` : title} text={text}>
      {retry && (
        <button type="button" class="primary" onClick={() => location.reload()}>
          {retry}
        </button>
      )}
      {(!retry || reason === "unreachable") && <CodeForm />}
    </Card>
  );
}
