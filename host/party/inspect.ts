import { isAiming } from "../../shared/sim/creatures/spiders.ts";
import type { Game } from "../../shared/sim/game.ts";
import { targetOf } from "../../shared/sim/homes.ts";
import { findSpider } from "../../shared/sim/lookup.ts";
import type { Spider } from "../../shared/sim/world.ts";
import type { Party } from "./party.ts";
import { isBot, isConnected } from "./seats.ts";

function stateOf(game: Game, spider: Spider): string {
  const { kind } = spider.locomotion;
  if (kind === "riding") return "flying";
  if (kind !== "knot" && kind !== "strand") return kind;
  return isAiming(game, spider) ? "aiming" : "walking";
}

/** A copy of the state, for debugging and browser tests. Its shape is public: see docs/development.md. */
export function inspect({ stage, settings, seats, game, hosting }: Party, joinUrl: string | null) {
  const { world } = game;
  return {
    screen: stage.screen,
    mode: settings.mode.id,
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
    players: seats.all.flatMap((seat) => {
      const spider = findSpider(world, seat.id);
      if (!spider) return [];
      const { name, team } = seat;
      return {
        name,
        team,
        ...spider.position,
        points: spider.points,
        connected: isConnected(seat),
        bot: isBot(seat),
        state: stateOf(game, spider),
      };
    }),
    bugs: world.bugs.map(({ species, position, points, locomotion }) => ({
      species,
      ...position,
      points,
      stuck: locomotion.kind === "stuck",
    })),
    things: (stage.screen !== "lobby" && hosting.things?.(world).map(({ kind, x, y }) => ({ kind, x, y }))) || [],
    teams: world.teams.map((team) => ({ id: team.id, banked: team.banked, target: targetOf(team) })),
  };
}
