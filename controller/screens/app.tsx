import type { VNode } from "preact";
import type { Connection, Trouble } from "../../shared/browser/connection.ts";
import { say, t } from "../../shared/browser/say.ts";
import type { Thumbs } from "../../shared/browser/thumbs.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import { Card } from "./card.tsx";
import { Farewell } from "./farewell.tsx";
import { Seated } from "./seated.tsx";

const TROUBLES: Record<Trouble, Message> = {
  reconnecting: msg("phone.trouble.reconnecting"),
  blocked: msg("phone.trouble.blocked"),
  stopped: msg("phone.trouble.stopped"),
  "host-away": msg("phone.trouble.host-away"),
  garbled: msg("phone.trouble.garbled"),
};

export function App({ code, connection, thumbs }: { code: string; connection: Connection; thumbs: Thumbs }): VNode {
  const { link } = connection;
  if (link.state === "over") return <Farewell reason={link.reason} code={code} />;
  const trouble = link.trouble && say(TROUBLES[link.trouble]);
  switch (link.state) {
    case "connecting":
      return <Card title={t("phone.joining.title", { code })} text={trouble ?? t("phone.joining.text")} />;
    case "leaving":
      return <Card title={t("phone.leaving.title")} text={trouble ?? t("phone.leaving.text")} />;
    case "knocking":
      return <Card title={t("phone.knocking.title", { name: link.name })} text={trouble ?? t("phone.knocking.text")} />;
    case "seated":
      return <Seated code={code} status={link.status} trouble={trouble} connection={connection} thumbs={thumbs} />;
  }
}
