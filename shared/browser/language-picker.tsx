import { LANGUAGES } from "virtual:words";
import type { VNode } from "preact";
import { language, pickLanguage } from "./language.ts";
import { t } from "./say.ts";

/** The list lies unseen over its label, in the system's font, so that naming a language loads none of its fonts. */
export function LanguagePicker(): VNode {
  return (
    <label class="language" translate={false}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 2a10 10 0 0 0 0 20 10 10 0 0 0 0-20q-9 10 0 20 9-10 0-20M2 12h20" />
      </svg>
      <span>{t("language.name")}</span>
      <select
        aria-label={t("do.language")}
        value={language()}
        onChange={({ currentTarget }) => {
          pickLanguage(currentTarget.value);
          // The arrow keys and Space are a player's.
          currentTarget.blur();
        }}
      >
        {Object.entries(LANGUAGES).map(([id, name]) => (
          <option key={id} value={id} lang={id} data-text="">
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
