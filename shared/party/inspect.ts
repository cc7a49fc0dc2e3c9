import { modeOf } from "../modes/modes.ts";
import { isAiming } from "../sim/creatures/spiders.ts";
import type { Game } from "../sim/game.ts";
import { badgeOf, findSpider } from "../sim/lookup.ts";
import { hashWorld } from "../sim/snapshot.ts";
import type { Spider } from "../sim/world.ts";
import type { Display } from "./display.ts";

function stateOf(game: Game, spider: Spider): string {
  const { kind } = spider.locomotion;
  if (kind === "riding") return "flying";
  if (kind !== "knot" && kind !== "strand") return kind;
  return isAiming(game, spider) ? "aiming" : "walking";
}

/** A copy of the state, for debugging and browser tests. Its shape is public: see docs/development.md. */
export function inspect({ screen, mode, chosen, game, cup, seats }: Display, joinUrl: string | null) {
  const { world } = game;
  const { things = [], teams = [] } = (screen !== "lobby" && modeOf(mode).inspect?.(world)) || {};
  return {
    screen,
    mode: screen === "lobby" ? chosen : mode,
    cup: cup && { round: cup.round, rounds: cup.rounds, standings: cup.standings },
    joinUrl,
    tick: world.tick,
    hash: hashWorld(world),
    knots: Array.from(world.web.knots.values(), ({ id, x, y }) => ({ id, x, y })),
    strands: Array.from(world.web.strands.values(), ({ id, a, b, claim, silk }) => ({
      id,
      a,
      b,
      team: claim?.team ?? null,
      silk: silk?.id ?? null,
    })),
    players: seats.flatMap((seat) => {
      const spider = findSpider(world, seat.id);
      if (!spider) return [];
      const { name, team } = seat;
      return {
        name,
        team,
        ...spider.position,
        points: badgeOf(game, spider),
        connected: !seat.isAway,
        bot: seat.kind === "bot",
        state: stateOf(game, spider),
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
