import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { keepingLanguage } from "../../shared/browser/language.ts";
import { t } from "../../shared/browser/say.ts";

/** The server finds the code in whatever is typed, and answers with the join page if there is none. */
export function CodeForm(): VNode {
  const [typed, setTyped] = useState("");
  const join = (event: Event): void => {
    event.preventDefault();
    location.assign(keepingLanguage(`/${encodeURIComponent(typed)}`));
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
    </form>
  );
}
