import { render } from "preact";
import { remember, roomWithin } from "../shared/browser/identity.ts";
import { keepingLanguage, speakLanguage } from "../shared/browser/language.ts";
import { keepTextLive } from "../shared/browser/live-text.ts";
import { t } from "../shared/browser/say.ts";
import { readRoomCode } from "../shared/protocol/room-code.ts";
import { Card } from "./screens/card.tsx";
import { CodeForm } from "./screens/code-form.tsx";

const OFFERED_MS = 30 * 60_000;

const code = roomWithin(OFFERED_MS);
const invitedTo = /^\/play\//i.test(location.pathname) && readRoomCode(location.pathname);

keepTextLive();
speakLanguage(draw);
// Whoever follows the invitation link has no other screen to look at.
if (invitedTo && matchMedia("(pointer: coarse)").matches) {
  remember({ showsGameOf: invitedTo });
  location.replace(keepingLanguage(`/j/${invitedTo}`));
} else if (invitedTo) location.replace(keepingLanguage(`/watch/${invitedTo}`));

function draw(): void {
  render(
    <Card title={t("join.title")} text={t("join.text")}>
      {code && (
        <button type="button" class="primary" onClick={() => location.assign(keepingLanguage(`/j/${code}`))}>
          {t("join.back", { code })}
        </button>
      )}
      <CodeForm />
      {location.pathname !== "/" && !invitedTo && <p role="alert">{t("join.wrong")}</p>}
      <a href={keepingLanguage("/host")}>{t("join.host")}</a>
      <a href={keepingLanguage("/bestiary")}>{t("phone.field-guide")}</a>
    </Card>,
    document.getElementById("app") ?? document.body,
  );
}
