// What a watching screen says and does when it has no picture to show.

import type { VNode } from "preact";
import * as v from "valibot";
import { say, t } from "../../../shared/browser/say.ts";
import { timing } from "../../../shared/protocol/limits.ts";
import { stored } from "../../../shared/protocol/stored.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import type { WatchTrouble } from "../../net/watch-link.ts";

export function wordsFor(trouble: WatchTrouble, code: string, name: string | null): Message {
  const words: Partial<Record<WatchTrouble, Message>> = {
    connecting: msg("phone.joining.text"),
    knocking: msg("phone.knocking.title", { name: name ?? "" }),
    "host-away": msg("phone.trouble.host-away"),
    blocked: msg("phone.trouble.blocked"),
    stopped: msg("phone.trouble.stopped"),
    "no-room": msg("farewell.no-room.title", { code }),
    ended: msg("phone.ended.title"),
    locked: msg("tv.news.locked"),
    kicked: msg("tv.watch.kicked"),
    "room-full": msg("tv.watch.full"),
    replaced: msg("tv.trouble.replaced"),
    outdated: msg("tv.trouble.outdated"),
    "other-build": msg("tv.watch.other-build"),
    garbled: msg("tv.watch.garbled"),
    "too-many-codes": msg("farewell.too-many-codes.title"),
  };
  return words[trouble] ?? msg("phone.trouble.reconnecting");
}

const reloadedFor = stored(
  () => sessionStorage,
  { key: "reloaded-for", version: 1, schema: v.nullable(v.string()) },
  () => null,
);
let isReloading = false;

/** It reloads once for each build of the host's. If that does not help, it is the host's page that is out of date. */
export function reloadIfOutdated(trouble: WatchTrouble | null, hostsBuild: string | null): void {
  if (isReloading || (trouble !== "outdated" && (hostsBuild === null || hostsBuild === reloadedFor.read()))) return;
  isReloading = true;
  reloadedFor.write(hostsBuild);
  setTimeout(() => location.reload(), timing.reloadMs);
}

/** With no words, it is only this screen's name, in a corner. */
export function ScreenCard({ words, name }: { words: Message | null; name: string | null }): VNode | null {
  if (!words) return name === null ? null : <p class="screen-name watching">{t("name.screen", { name })}</p>;
  return (
    <section class="panel" role="status">
      <img class="logo" src="/logo.svg" alt="Silkparty" />
      <h2>{say(words)}</h2>
    </section>
  );
}
