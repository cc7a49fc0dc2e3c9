import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Outage } from "../../shared/browser/relay-socket.ts";
import { say, t } from "../../shared/browser/say.ts";
import { timing } from "../../shared/protocol/limits.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import { remember } from "../identity.ts";
import { Card } from "./card.tsx";
import { CodeForm } from "./code-form.tsx";

interface Words {
  readonly title: Message;
  readonly text: Message;
  /** Labels a button that reloads the page. Without one the phone is asked for a code. */
  readonly retry?: Message;
}

const UNREACHABLE: Words = {
  title: msg("phone.offline.title"),
  text: msg("phone.offline.text"),
  retry: msg("phone.try-again"),
};

const FAREWELLS: Partial<Record<Outage, Words>> = {
  "no-room": { title: msg("phone.no-room.title"), text: msg("phone.no-room.text") },
  ended: { title: msg("phone.ended.title"), text: msg("phone.ended.text") },
  replaced: {
    title: msg("phone.replaced.title"),
    text: msg("phone.replaced.text"),
    retry: msg("phone.replaced.retry"),
  },
  left: { title: msg("phone.left.title"), text: msg("phone.left.text"), retry: msg("phone.left.retry") },
  "room-full": {
    title: msg("phone.room-full.title"),
    text: msg("phone.room-full.text"),
    retry: msg("phone.try-again"),
  },
  kicked: { title: msg("phone.kicked.title"), text: msg("phone.kicked.text"), retry: msg("phone.try-again") },
  cleared: { title: msg("phone.cleared.title"), text: msg("phone.cleared.text"), retry: msg("phone.cleared.retry") },
  blocked: { title: msg("phone.blocked.title"), text: msg("phone.blocked.text"), retry: msg("phone.try-again") },
  locked: { title: msg("phone.locked.title"), text: msg("phone.locked.text"), retry: msg("phone.try-again") },
  "too-many-codes": {
    title: msg("phone.too-many-codes.title"),
    text: msg("phone.too-many-codes.text"),
    retry: msg("phone.try-again"),
  },
  "too-large": { title: msg("phone.disconnected"), text: msg("phone.too-large.text"), retry: msg("phone.reload") },
  flooding: { title: msg("phone.disconnected"), text: msg("phone.flooding.text"), retry: msg("phone.reload") },
  "relay-full": {
    title: msg("phone.relay-full.title"),
    text: msg("phone.relay-full.text"),
    retry: msg("phone.try-again"),
  },
  malformed: { title: msg("phone.malformed.title"), text: msg("phone.malformed.text"), retry: msg("phone.reload") },
  outdated: { title: msg("phone.outdated.title"), text: msg("phone.outdated.text"), retry: msg("phone.reload") },
};

export function Farewell({ reason, code }: { reason: Outage; code: string | null }): VNode {
  const words = FAREWELLS[reason] ?? UNREACHABLE;
  const { title, text, retry } = words;
  useEffect(() => {
    if (reason === "outdated") setTimeout(() => location.reload(), timing.reloadMs);
    if (reason === "left" || reason === "ended" || reason === "no-room") remember({ lastSeat: undefined });
  }, [reason]);
  return (
    <Card
      title={reason === "no-room" && code ? t("phone.no-room.title-with-code", { code }) : say(title)}
      text={say(text)}
    >
      {retry && (
        <button type="button" class="primary" onClick={() => location.reload()}>
          {say(retry)}
        </button>
      )}
      {(!retry || words === UNREACHABLE) && <CodeForm />}
    </Card>
  );
}
