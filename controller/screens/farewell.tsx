import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { remember } from "../../shared/browser/identity.ts";
import { fetchWordsFor } from "../../shared/browser/language.ts";
import type { Outage } from "../../shared/browser/relay-socket.ts";
import { missingWordsIn, say } from "../../shared/browser/say.ts";
import { timing } from "../../shared/protocol/limits.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import { Button } from "./button.tsx";
import { Card } from "./card.tsx";
import { CodeForm } from "./code-form.tsx";

interface FarewellText {
  readonly title: Message;
  readonly text: Message;
  /** Labels a button that reloads the page. Without one the phone is asked for a code. */
  readonly retry?: Message;
}

const UNREACHABLE: FarewellText = {
  title: msg("phone.offline.title"),
  text: msg("phone.offline.text"),
  retry: msg("phone.try-again"),
};

/** It stands in while a farewell's own words are on their way. */
const UNEXPLAINED: FarewellText = {
  title: msg("phone.disconnected"),
  text: msg("phone.unexplained"),
  retry: msg("phone.try-again"),
};

const farewellsFrom = (code: string): Partial<Record<Outage, FarewellText>> => ({
  "no-room": { title: msg("farewell.no-room.title", { code }), text: msg("farewell.no-room.text") },
  ended: { title: msg("phone.ended.title"), text: msg("phone.ended.text") },
  replaced: {
    title: msg("farewell.replaced.title"),
    text: msg("farewell.replaced.text"),
    retry: msg("farewell.replaced.retry"),
  },
  left: { title: msg("farewell.left.title"), text: msg("farewell.left.text"), retry: msg("farewell.left.retry") },
  "room-full": {
    title: msg("farewell.room-full.title"),
    text: msg("farewell.room-full.text"),
    retry: msg("phone.try-again"),
  },
  kicked: { title: msg("farewell.kicked.title"), text: msg("farewell.kicked.text"), retry: msg("phone.try-again") },
  cleared: {
    title: msg("farewell.cleared.title"),
    text: msg("farewell.cleared.text"),
    retry: msg("farewell.cleared.retry"),
  },
  blocked: { title: msg("farewell.blocked.title"), text: msg("farewell.blocked.text"), retry: msg("phone.try-again") },
  locked: { title: msg("farewell.locked.title"), text: msg("farewell.locked.text"), retry: msg("phone.try-again") },
  "too-many-codes": {
    title: msg("farewell.too-many-codes.title"),
    text: msg("farewell.too-many-codes.text"),
    retry: msg("phone.try-again"),
  },
  "too-large": { title: msg("phone.disconnected"), text: msg("farewell.too-large.text"), retry: msg("phone.reload") },
  flooding: { title: msg("phone.disconnected"), text: msg("farewell.flooding.text"), retry: msg("phone.reload") },
  "relay-full": {
    title: msg("phone.relay-full.title"),
    text: msg("phone.relay-full.text"),
    retry: msg("phone.try-again"),
  },
  malformed: {
    title: msg("farewell.malformed.title"),
    text: msg("farewell.malformed.text"),
    retry: msg("phone.reload"),
  },
  outdated: { title: msg("phone.outdated.title"), text: msg("phone.outdated.text"), retry: msg("phone.reload") },
});

export function Farewell({ reason, code }: { reason: Outage; code: string }): VNode {
  const wanted = farewellsFrom(code)[reason] ?? UNREACHABLE;
  const [missing] = missingWordsIn(wanted);
  const words = missing ? UNEXPLAINED : wanted;
  const { title, text, retry } = words;
  useEffect(() => {
    if (!missing) return undefined;
    const fetchWords = (): void => fetchWordsFor(missing);
    fetchWords();
    const timer = setInterval(fetchWords, timing.pingEveryMs);
    return () => clearInterval(timer);
  }, [missing]);
  useEffect(() => {
    if (reason === "outdated") setTimeout(() => location.reload(), timing.reloadMs);
    if (reason === "left" || reason === "ended" || reason === "no-room") remember({ lastSeat: undefined });
  }, [reason]);
  return (
    <Card title={say(title)} text={say(text)}>
      {retry && <Button class="primary" label={retry} onClick={() => location.reload()} />}
      {(!retry || words === UNREACHABLE) && <CodeForm />}
    </Card>
  );
}
