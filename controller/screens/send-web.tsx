import type { VNode } from "preact";
import type { Connection } from "../../shared/browser/connection.ts";
import { readText } from "../../shared/browser/read-text.ts";
import { t } from "../../shared/browser/say.ts";
import { limits } from "../../shared/protocol/limits.ts";

const { pieceLength, pieces } = limits.sentWeb;

/** The phone only passes the text on. The host reads it, and says what is wrong with it. */
export function SendWeb({ connection }: { connection: Connection }): VNode {
  const send = (whole: string): void => {
    const escaped = new URLSearchParams([["", whole.replace(/^ +/gm, "")]]).toString().slice(1).replaceAll("+", "%20");
    const count = Math.ceil(escaped.length / pieceLength) || 1;
    // One piece is enough to be told that there would be too many.
    for (let index = 0; index < (count > pieces ? 1 : count); index++)
      connection.ask({
        type: "send-web",
        index,
        count,
        text: escaped.slice(index * pieceLength, (index + 1) * pieceLength),
      });
  };
  const take = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> => {
    // A file that is cut here is still past the limit.
    const file = input.files?.[0]?.slice(0, 1e6);
    const text = file ? readText(file) : input.value;
    input.value = "";
    send(await text);
  };
  return (
    <details>
      <summary>{t("phone.web")}</summary>
      <input aria-label={t("phone.web.link")} placeholder={t("phone.web.link")} onChange={take} />
      <input type="file" aria-label={t("phone.web.file")} onChange={take} />
    </details>
  );
}
