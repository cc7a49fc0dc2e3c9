import { render } from "preact";
import { keepTextLive } from "../shared/browser/live-text.ts";
import { t } from "../shared/browser/say.ts";
import { roomWithin } from "./identity.ts";
import { Card } from "./screens/card.tsx";
import { CodeForm } from "./screens/code-form.tsx";

const OFFERED_MS = 30 * 60_000;

const code = roomWithin(OFFERED_MS);

keepTextLive();
render(
  <Card title={t("join.title")} text={t("join.text")}>
    {code && (
      <button type="button" class="primary" onClick={() => location.assign(`/j/${code}`)}>
        {t("join.back", { code })}
      </button>
    )}
    <CodeForm />
    {location.pathname !== "/" && <p role="alert">{t("join.wrong")}</p>}
    <a href="/host">{t("join.host")}</a>
    <a href="/bestiary">{t("phone.field-guide")}</a>
  </Card>,
  document.getElementById("app") ?? document.body,
);
