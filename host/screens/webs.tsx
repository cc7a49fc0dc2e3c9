import type { VNode } from "preact";
import { keepingLanguage } from "../../shared/browser/language.ts";
import { say, t } from "../../shared/browser/say.ts";
import type { LobbyDisplay } from "../../shared/party/display.ts";
import { Name } from "../widgets/name.tsx";
import { OpenFile, WebThumbnail } from "../widgets/web-thumbnail.tsx";
import { AskButton, Button, Dialog } from "./buttons.tsx";

/** The built-in webs of the chosen game, those that have been brought, and how to bring more. */
export function Webs({ display: { webs }, onDone }: { display: LobbyDisplay; onDone(): void }): VNode {
  return (
    <Dialog class="picker webs">
      <h2>{webs ? say(webs.title) : t("tv.webs")}</h2>
      <div>
        {webs?.choices.map(({ id, label, drawing, isChosen }) => (
          <AskButton key={id} request={{ type: "choose", offer: webs.id, choice: id }} aria-pressed={isChosen ?? false}>
            {drawing ? <WebThumbnail drawing={drawing} /> : <i class="thumbnail" />}
            <Name>{label}</Name>
          </AskButton>
        ))}
      </div>
      <footer>
        <Button class="primary" onClick={onDone}>
          {t("do.done")}
        </Button>
        <a class="as-button" href={keepingLanguage("/editor")} target="_blank" rel="noopener">
          {t("tv.webs.draw")}
        </a>
        <OpenFile label={t("tv.webs.open")} />
        {t("tv.webs.how")}
      </footer>
    </Dialog>
  );
}
