import type { VNode } from "preact";
import { limits } from "../../shared/protocol/limits.ts";
import type { Connection } from "../connection.ts";
import type { Thumbs } from "../thumbs.ts";
import { Card } from "./card.tsx";
import { Farewell } from "./farewell.tsx";
import { Seated } from "./seated.tsx";

export function App({ code, connection, thumbs }: { code: string; connection: Connection; thumbs: Thumbs }): VNode {
  const { link } = connection;
  switch (link.state) {
    case "connecting":
      return <Card title={`Joining ${code}`} text="Waiting for the big screen…" />;
    case "waiting": {
      const place = link.position === 1 ? "You get the next free seat" : `You are number ${link.position} in the queue`;
      return (
        <Card title="The room is full" text={`All ${limits.players} seats are taken. ${place}: keep this page open.`} />
      );
    }
    case "seated":
      return <Seated link={link} connection={connection} thumbs={thumbs} />;
    case "over":
      return <Farewell reason={link.reason} code={code} />;
  }
}
