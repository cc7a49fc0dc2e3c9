// The parts that the results, the standings and the podium share.

import type { VNode } from "preact";
import { say, t } from "../../shared/browser/say.ts";
import { SpiderPortrait } from "../../shared/browser/spider-portrait.tsx";
import { clamp } from "../../shared/math/scalar.ts";
import { shownName } from "../../shared/modes/results.ts";
import type { Finisher } from "../../shared/party/display.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import { Name } from "../widgets/name.tsx";

interface Placing extends Finisher {
  /** Null where all share one. */
  readonly place: number | null;
  readonly figure: number;
  readonly unit: Message | null;
  readonly award: Message;
}

/** Rows are added a few at a time, unseen while the field lingers, because sixteen at once would drop a frame. */
export const laidOutSoFar = <Row,>(rows: readonly Row[], lingered: number): Row[] =>
  rows.slice(0, Math.ceil(rows.length * clamp((lingered - 0.55) / 0.4, 0, 1)));

export const Placings = ({ rows, lingered }: { rows: readonly Placing[]; lingered: number }): VNode => (
  <ol class="placings" data-crowded={rows.length > 8 ? "" : undefined}>
    {laidOutSoFar(rows, lingered).map(({ id, name, costume, place, figure, unit, award, wins }) => (
      <li key={id} class="panel">
        {place && <b>{t("number", { number: place })}</b>}
        <SpiderPortrait {...costume} />
        <div>
          <Name>{shownName(name, costume.isBot)}</Name>
          <small>
            <Name>{award}</Name>
          </small>
        </div>
        <div class="figure">
          <span>
            {t("number", { number: figure })}
            {unit && say(unit)}
          </span>
          {wins > 0 && <mark>{t("results.wins", { wins })}</mark>}
        </div>
      </li>
    ))}
  </ol>
);

export const ReplayCaption = ({ caption }: { caption: Message | null }): VNode => (
  <div class="replay">{caption && <Name>{msg("tv.replay", { caption })}</Name>}</div>
);

export const UpNext = ({
  players,
  lingered,
}: {
  players: readonly Finisher[] | null;
  lingered: number;
}): VNode | null =>
  players && (
    <aside class="panel up-next">
      <h2>{t("tv.up-next")}</h2>
      {laidOutSoFar(players, lingered).map(({ id, name }) => (
        <Name key={id}>{name}</Name>
      ))}
    </aside>
  );
