import { modeOf } from "../modes/modes.ts";
import { isAiming } from "../sim/creatures/spiders.ts";
import type { Game } from "../sim/game.ts";
import { badgeOf, findSpider } from "../sim/lookup.ts";
import type { Spider } from "../sim/world.ts";
import { tableOf } from "./cup-points.ts";
import type { Party } from "./party.ts";
import { gameOf } from "./screens.ts";
import { isBot, isConnected } from "./seats.ts";

function stateOf(game: Game, spider: Spider): string {
  const { kind } = spider.locomotion;
  if (kind === "riding") return "flying";
  if (kind !== "knot" && kind !== "strand") return kind;
  return isAiming(game, spider) ? "aiming" : "walking";
}

/** A copy of the state, for debugging and browser tests. Its shape is public: see docs/development.md. */
export function inspect(party: Party, joinUrl: string | null) {
  const { screen, settings, world, cup } = party;
  const { things = [], teams = [] } =
    (screen.kind !== "lobby" && modeOf(screen.match.start.mode).inspect?.(world)) || {};
  return {
    screen: screen.kind !== "match" ? screen.kind : screen.pause ? "paused" : screen.intro ? "intro" : "match",
    mode: screen.kind === "lobby" ? settings.mode : screen.match.start.mode,
    cup: cup && {
      round: cup.round,
      rounds: cup.rounds,
      standings: (screen.kind === "podium" ? screen.table : tableOf(party)).map(({ name, points, played }) => ({
        name,
        points,
        played,
      })),
    },
    joinUrl,
    tick: world.tick,
    knots: Array.from(world.web.knots.values(), ({ id, x, y }) => ({ id, x, y })),
    strands: Array.from(world.web.strands.values(), ({ id, a, b, claim, silk }) => ({
      id,
      a,
      b,
      team: claim?.team ?? null,
      silk: silk?.id ?? null,
    })),
    players: party.seats.flatMap((seat) => {
      const spider = findSpider(world, seat.id);
      if (!spider) return [];
      const { name, team } = seat;
      return {
        name,
        team,
        ...spider.position,
        points: badgeOf(gameOf(party), spider),
        connected: isConnected(seat),
        bot: isBot(seat),
        state: stateOf(gameOf(party), spider),
      };
    }),
    bugs: world.bugs.map(({ species, position, points, locomotion }) => ({
      species,
      ...position,
      points,
      stuck: locomotion.kind === "stuck",
    })),
    things: things.map(({ kind, x, y }) => ({ kind, x, y })),
    teams,
  };
}
