import type { VNode } from "preact";
import { limits } from "../../shared/protocol/limits.ts";
import type { Connection, Trouble } from "../connection.ts";
import type { Thumbs } from "../thumbs.ts";
import { Card } from "./card.tsx";
import { Farewell } from "./farewell.tsx";
import { Seated } from "./seated.tsx";

const TROUBLES: Record<Trouble, string> = {
  reconnecting: "Reconnecting…",
  blocked: "A proxy, VPN or filter is blocking the game. Trying again…",
  stopped: "The server has stopped. Waiting for it…",
  "host-away": "Waiting for the big screen to answer…",
  garbled: "The big screen sent something that this page cannot read.",
};

export function App({ code, connection, thumbs }: { code: string; connection: Connection; thumbs: Thumbs }): VNode {
  const { link } = connection;
  if (link.state === "over") return <Farewell reason={link.reason} code={code} />;
  const trouble = link.trouble && TROUBLES[link.trouble];
  switch (link.state) {
    case "connecting":
      return <Card title={`Joining ${code}`} text={trouble ?? "Waiting for the big screen…"} />;
    case "leaving":
      return <Card title="Leaving" text={trouble ?? "Telling the big screen…"} />;
    case "knocking":
      return (
        <Card
          title={`Ask the captain to let “${link.name}” in`}
          text={trouble ?? "That is you. Keep this page open."}
        />
      );
    case "waiting": {
      const place = link.position === 1 ? "You get the next free seat" : `You are number ${link.position} in the queue`;
      const text = `All ${limits.players} seats are taken. ${place}: keep this page open.`;
      return <Card title="The room is full" text={trouble ?? text} />;
    }
    case "seated":
      return <Seated code={code} status={link.status} trouble={trouble} connection={connection} thumbs={thumbs} />;
  }
}
