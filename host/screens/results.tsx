import type { VNode } from "preact";
import { say, t } from "../../shared/browser/say.ts";
import { lastOf } from "../../shared/math/scalar.ts";
import { type Standing, shownName } from "../../shared/modes/results.ts";
import type { ResultsDisplay } from "../../shared/party/display.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import { lookOf } from "../modes/looks.ts";
import { teamLook } from "../view/paper/palette.ts";
import { mascot } from "../view/puppets/mascot.ts";
import { barStyle, Crown, TeamMark } from "../widgets/marks.tsx";
import { Name } from "../widgets/name.tsx";
import { PictureCanvas } from "../widgets/picture-canvas.tsx";
import { AskButton } from "./buttons.tsx";

const PLOT = { left: 8, top: 26, width: 650, height: 170 };
/** Gauges that are not teams are told apart by these, as well as by their colours. */
const DASHES = ["none", "14 12", "1 10"];

export function Results({ display, replayCaption }: { display: ResultsDisplay; replayCaption: Message | null }): VNode {
  const { mode, game, result, players } = display;
  const curtainCall = lookOf(mode).curtainCall?.(game.world);
  const [best] = result.standings;
  return (
    <section
      class="results"
      data-curtain-call={curtainCall ? "" : undefined}
      data-crowded={players.length > (curtainCall ? 4 : 5) ? "" : undefined}
    >
      <header>
        <h1>
          <Name>{result.headline}</Name>
        </h1>
        <p>{say(result.reason)}</p>
      </header>
      <ol class="standings">
        {result.standings.map((standing) => (
          <Row key={standing.team} standing={standing} finishers={players} />
        ))}
      </ol>
      {curtainCall}
      {!curtainCall && players.length <= 2 && best && (
        <div class="trophy">
          {Boolean(game.world.outcome?.winners.length) && <Crown />}
          <PictureCanvas art={mascot(best.team)} class="portrait" />
        </div>
      )}
      <div class="replay">{replayCaption && <Name>{msg("tv.replay", { caption: replayCaption })}</Name>}</div>
      <div class="panel plot">
        <Chart display={display} />
      </div>
      <footer>
        <AskButton class="primary" request={{ type: "start" }}>
          {say(result.again)} <kbd>{t("tv.start-key")}</kbd>
        </AskButton>
        <AskButton request={{ type: "to-lobby" }}>{t("do.lobby")}</AskButton>
      </footer>
    </section>
  );
}

function Row({ standing, finishers }: { standing: Standing; finishers: ResultsDisplay["players"] }): VNode {
  const { team, isCrowned, figure, unit, share, players } = standing;
  const members = players.flatMap(({ id, award }) =>
    finishers.filter((finisher) => finisher.id === id).map((finisher) => ({ ...finisher, award })),
  );
  return (
    <li class="score" style={barStyle(teamLook(team).colour, share)}>
      {isCrowned && <Crown />}
      <TeamMark team={team} />
      <span class="banked">
        <b>{t("number", { number: figure })}</b>
        {unit && say(unit)}
      </span>
      <div class="members">
        {members.map(({ id, name, isBot, award, wins }) => (
          <div key={id}>
            <Name>{shownName(name, isBot)}</Name>
            <small>
              {say(award)}
              {wins > 0 && <mark>{t("tv.results.wins", { wins })}</mark>}
            </small>
          </div>
        ))}
      </div>
    </li>
  );
}

/** Each gauge over the match. A team's line ends in its shape, and any other is named in a key. */
function Chart({ display: { chart, game } }: { display: ResultsDisplay }): VNode {
  const { left, top, width, height } = PLOT;
  const lines = chart.map(({ gauge, points }, index) => ({
    gauge,
    key: "team" in gauge ? gauge.team : gauge.name.key,
    colour: "team" in gauge ? teamLook(gauge.team).colour : gauge.colour,
    dashes: "team" in gauge ? "none" : DASHES[index],
    points: points.map(([tick, share]) => [
      left + (width * tick) / game.world.tick,
      top + 14 + (height - 14) * (1 - share),
    ]),
  }));
  const stroke = (points: string, { colour, dashes }: (typeof lines)[number]): VNode => (
    <g stroke-dasharray={dashes}>
      <polyline class="edge" points={points} />
      <polyline points={points} stroke={colour} />
    </g>
  );
  return (
    <svg class="chart" viewBox="0 0 690 215" role="img" aria-label={t("tv.results.chart")}>
      <path class="goal" d={`M${left} ${top + 14}h${width}`} />
      {chart.some(({ gauge }) => "team" in gauge) && (
        <text x={left} y={top}>
          {t("tv.results.target")}
        </text>
      )}
      {lines.map((line) => (
        <g key={line.key}>{stroke(line.points.join(" "), line)}</g>
      ))}
      {lines.map((line, index) =>
        "team" in line.gauge ? (
          <path
            key={line.key}
            class="end"
            d={teamLook(line.gauge.team).shape}
            fill={line.colour}
            transform={`translate(${lastOf(line.points)}) scale(1.3)`}
          />
        ) : (
          <g key={line.key} transform={`translate(${left + index * 225} ${top})`}>
            {stroke("4,-8 46,-8", line)}
            <text x="58">{say(line.gauge.name)}</text>
          </g>
        ),
      )}
    </svg>
  );
}
