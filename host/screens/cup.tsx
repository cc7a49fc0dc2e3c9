// The Cup's own screens: the standings between rounds, and the podium.

import type { VNode } from "preact";
import { CARD_BOX } from "../../shared/art/card.ts";
import { say, t } from "../../shared/browser/say.ts";
import { pathsOf, SpiderPortrait } from "../../shared/browser/spider-portrait.tsx";
import { type ModeId, modeOf } from "../../shared/modes/modes.ts";
import { shownName } from "../../shared/modes/results.ts";
import { type Display, type PodiumDisplay, type StandingsDisplay, TROPHY } from "../../shared/party/display.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import { teamLook } from "../view/paper/palette.ts";
import { memoize } from "../view/paper/picture.ts";
import { Name } from "../widgets/name.tsx";
import { AskButton } from "./buttons.tsx";
import { laidOutSoFar, Placings, ReplayCaption, UpNext } from "./result-parts.tsx";

const ONE_COLUMN = 8;
/** From left to right. */
const STEPS = [2, 1, 3];
const MOST_ON_A_STEP = 4;

const iconOf = memoize((game: ModeId) => pathsOf(modeOf(game).icon));
const TROPHY_PATHS = pathsOf(TROPHY);

/** `ahead` is 0 for the round in play, and 1 for the next. */
export function titleOfRound({ round, rounds, playOffs }: NonNullable<Display["cup"]>, ahead: 0 | 1): Message {
  const isPlayOff = playOffs > 0 || round + ahead > rounds;
  const kind = isPlayOff ? "playOff" : round + ahead === rounds ? "final" : "round";
  return msg("cup.tv.round", { kind, round: round + ahead, rounds });
}

export function Standings({
  display,
  replayCaption,
}: {
  display: StandingsDisplay;
  replayCaption: Message | null;
}): VNode {
  const { cup, mode, headline, table, ballot, isHeld, secondsLeft, upNext } = display;
  const shown = table.slice(0, limits.players);
  const most = Math.max(1, table[0]?.points ?? 0);
  const { left, top, width, height } = CARD_BOX;
  return (
    <section class="results standings">
      <header>
        <h1>
          <Name>
            {msg("cup.tv.headline", { game: modeOf(mode).name, headline: headline ?? msg("cup.tv.skipped") })}
          </Name>
        </h1>
        {cup && <p>{t("cup.tv.so-far", { round: titleOfRound(cup, 0) })}</p>}
      </header>
      <ol class="table" data-crowded={shown.length > ONE_COLUMN ? "" : undefined}>
        {laidOutSoFar(shown, display.lingered).map(({ id, name, costume, place, points, gained }) => (
          <li key={id} class="panel">
            <i
              style={{
                background: teamLook(costume.team).colour,
                "--from": (points - gained) / most,
                "--to": points / most,
              }}
            />
            <b>{t("number", { number: place })}</b>
            <SpiderPortrait {...costume} />
            <Name>{shownName(name, costume.isBot)}</Name>
            {gained > 0 && <mark>{t("cup.tv.gained", { points: gained })}</mark>}
            <strong>{t("number", { number: points })}</strong>
          </li>
        ))}
      </ol>
      {table.length > shown.length && <p class="more">{t("cup.tv.more", { count: table.length - shown.length })}</p>}
      {!upNext && <ReplayCaption caption={replayCaption} />}
      <UpNext players={upNext} lingered={display.lingered} />
      <aside class="panel next-round">
        <h2>{cup && <Name>{ballot.length > 1 ? msg("cup.tv.vote") : titleOfRound(cup, 1)}</Name>}</h2>
        <div>
          {ballot.map(({ game, votes }) => (
            <figure key={game}>
              <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
                {iconOf(game)}
              </svg>
              <figcaption>{say(modeOf(game).name)}</figcaption>
              {votes > 0 && <mark key={votes}>{t("number", { number: votes })}</mark>}
            </figure>
          ))}
        </div>
        <footer>
          <AskButton
            class="primary"
            request={{ type: "start" }}
            otherwise={<h2>{t("cup.tv.starts", { isHeld, seconds: secondsLeft })}</h2>}
          >
            {t("cup.tv.starts", { isHeld, seconds: secondsLeft })} <kbd>{t("tv.start-key")}</kbd>
          </AskButton>
          <AskButton request={{ type: isHeld ? "resume" : "pause" }}>
            {isHeld ? t("do.resume") : t("phone.pause")}
          </AskButton>
        </footer>
      </aside>
    </section>
  );
}

export function Podium({
  display: { table, lingered },
  replayCaption,
}: {
  display: PodiumDisplay;
  replayCaption: Message | null;
}): VNode {
  const champions = table.filter(({ place }) => place === 1).map(({ name, costume }) => shownName(name, costume.isBot));
  return (
    <section class="results">
      <header>
        <h1>
          <Name>{msg("cup.tv.champions", { names: champions, count: champions.length })}</Name>
        </h1>
      </header>
      <div class="stage podium">
        {STEPS.map((step) => {
          const rows = table.filter(({ place }) => place === step).slice(0, MOST_ON_A_STEP);
          return (
            <div key={step} data-step={step}>
              {step === 1 && (
                <svg class="trophy" viewBox="-34 -34 68 68" aria-hidden="true">
                  {TROPHY_PATHS}
                </svg>
              )}
              <div class="winners" style={{ "--across": Math.min(2, rows.length) }}>
                {rows.map(({ id, costume }) => (
                  <span key={id}>
                    <SpiderPortrait {...costume} />
                  </span>
                ))}
              </div>
              <b class="panel">{rows[0] && t("number", { number: rows[0].place })}</b>
            </div>
          );
        })}
      </div>
      <ReplayCaption caption={replayCaption} />
      <Placings
        rows={table.slice(0, limits.players).map((row) => ({ ...row, figure: row.points, unit: null }))}
        lingered={lingered}
      />
      <footer>
        <AskButton class="primary" request={{ type: "start" }}>
          {t("cup.again")} <kbd>{t("tv.start-key")}</kbd>
        </AskButton>
        <AskButton request={{ type: "to-lobby" }}>{t("do.lobby")}</AskButton>
      </footer>
    </section>
  );
}
