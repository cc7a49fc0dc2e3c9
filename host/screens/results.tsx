import type { VNode } from "preact";
import { say, t } from "../../shared/browser/say.ts";
import { SpiderPortrait } from "../../shared/browser/spider-portrait.tsx";
import type { ResultsDisplay } from "../../shared/party/display.ts";
import type { Message } from "../../shared/words/message.ts";
import { lookOf } from "../modes/looks.ts";
import { Crown } from "../widgets/marks.tsx";
import { Name } from "../widgets/name.tsx";
import { AskButton } from "./buttons.tsx";
import { Placings, ReplayCaption, UpNext } from "./result-parts.tsx";

/** The winners' spiders and the replay come first. The figures are below them. */
export function Results({ display, replayCaption }: { display: ResultsDisplay; replayCaption: Message | null }): VNode {
  const { mode, game, result, players } = display;
  const curtainCall = lookOf(mode).curtainCall?.(game.world);
  const rows = result.standings.flatMap((standing) =>
    standing.players.flatMap(({ id, award }) =>
      players.filter((finisher) => finisher.id === id).map((finisher) => ({ ...standing, ...finisher, award })),
    ),
  );
  const best = rows.filter(({ place }) => place === 1);
  const hasWon = Boolean(game.world.outcome?.winners.length);
  const hasPlaces = best.length < rows.length;
  // Their stage is wider than it is tall, and more so under a curtain call.
  const across = Math.ceil(Math.sqrt(best.length * (curtainCall ? 4 : 1.6)));
  return (
    <section class="results">
      <header>
        <h1>
          <Name>{result.headline}</Name>
        </h1>
        <p>{say(result.reason)}</p>
      </header>
      <div class="stage">
        {curtainCall}
        <div class={hasWon ? "winners" : "winners beaten"} style={{ "--across": Math.min(best.length, across) }}>
          {best.map(({ id, costume, isCrowned }) => (
            <span key={id}>
              <SpiderPortrait {...costume} />
              {isCrowned && <Crown />}
            </span>
          ))}
        </div>
      </div>
      <ReplayCaption caption={replayCaption} />
      <Placings
        rows={rows.map((row) => ({ ...row, place: hasPlaces ? row.place : null }))}
        lingered={display.lingered}
      />
      <UpNext players={display.upNext} lingered={display.lingered} />
      <footer>
        <AskButton class="primary" request={{ type: "start" }}>
          {say(result.again)} <kbd>{t("tv.start-key")}</kbd>
        </AskButton>
        <AskButton request={{ type: "to-lobby" }}>{t("do.lobby")}</AskButton>
      </footer>
    </section>
  );
}
