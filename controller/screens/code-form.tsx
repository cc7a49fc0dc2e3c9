import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shared/browser/say.ts";
import { readRoomCode } from "../../shared/protocol/room-code.ts";

export function CodeForm(): VNode {
  const [typed, setTyped] = useState("");
  const [isWrong, setWrong] = useState(false);
  const join = (event: Event): void => {
    event.preventDefault();
    const code = readRoomCode(typed);
    setWrong(!code);
    if (code) location.assign(`/j/${code}`);
  };
  return (
    <form class="code-form" onSubmit={join}>
      <input
        aria-label={t("phone.join.code")}
        placeholder={t("phone.join.placeholder")}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="primary">
        {t("phone.join.go")}
      </button>
      {isWrong && <p role="alert">{t("phone.join.wrong")}</p>}
    </form>
  );
}
