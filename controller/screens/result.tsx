import type { VNode } from "preact";
import { say, t } from "../../shared/browser/say.ts";
import type { OwnResult } from "../../shared/protocol/notices.ts";

export function Result({
  result: { place, hasWon, award, figure, unit, total, totalName },
}: {
  result: OwnResult;
}): VNode {
  return (
    <section class="result">
      <h2>{place ? t("phone.result.place", { place }) : t("phone.result.together", { hasWon })}</h2>
      <mark>{say(award)}</mark>
      <p>
        <b>
          {t("number", { number: figure })}
          {unit && say(unit)}
        </b>
        {t("phone.result.figure", { isShare: !place })}
      </p>
      <p>
        <b>{t("number", { number: total })}</b>
        {say(totalName)}
      </p>
    </section>
  );
}
