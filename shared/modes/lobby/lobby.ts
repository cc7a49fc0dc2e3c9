import { weaveFromFile } from "../../content/webs/web-file.ts";
import { lowest } from "../../math/scalar.ts";
import { distanceToSegment } from "../../math/segment.ts";
import { distance, pointOf, type Vec } from "../../math/vec.ts";
import { fieldFor } from "../../sim/create.ts";
import { addSpider } from "../../sim/creatures/spiders.ts";
import { type Happening, report } from "../../sim/events.ts";
import type { Game, Rules } from "../../sim/game.ts";
import { cut } from "../../sim/web/edit.ts";
import { footingOf, knotOf, middleOf, strandsUnder } from "../../sim/web/graph.ts";
import { bestRandomPlace } from "../../sim/web/placing.ts";
import type { Player, Spider, Strand } from "../../sim/world.ts";
import data from "./lobby.json" with { type: "json" };

/** These take the chosen mode's own options, in order. */
export const OPTION_KNOTS = ["first", "second", "third"] as const;
export const MENU_KNOTS = ["mode", ...OPTION_KNOTS, "team", "bots", "casting"] as const;
export type MenuKnot = (typeof MENU_KNOTS)[number];

export interface LobbyState {
  /** Where the menu's knots are, and the middle of the island that starts the match. */
  places: Record<MenuKnot | "start" | "hub", Vec> | null;
  /** The web as it was drawn. Whatever is spun besides dissolves. */
  drawn: (readonly [Vec, Vec])[];
}

/** A player has tapped on that knot. What comes of it is the party's business. */
export type KnotUsed = Happening<MenuKnot>;

export type LobbyGame = Game<LobbyState, KnotUsed>;

/** Leaves the left of the screen to the QR code, and room above and below for the signs and the list of players. */
const FRAME = { left: 730, top: 170, right: 1835, bottom: 715 };
/** Nobody can stop exactly on a knot. */
export const KNOT_RADIUS = 60;
export const ISLAND_RADIUS = 130;
const SPAWN = { tries: 40, elbowRoom: 140, maxFromHub: 340 };

/** The menu is the tutorial: its knots take walking, and its start takes a jump. */
export const lobbyRules: Rules<LobbyState, KnotUsed> = {
  effect: {
    traits: { jumpsFree: true, harmless: true, landsAnywhere: true },
    tap: {
      kind: "use",
      perform(game, spider) {
        const knot = knotUnder(game, spider);
        if (knot) report(game, knot, spider.position, { by: spider.player });
      },
    },
  },
  layOut: () => ({ field: fieldFor(1), frame: FRAME }),
  initialState: () => ({ places: null, drawn: [] }),
  setUp(game, players) {
    const { web, mode } = game.world;
    mode.places = weaveFromFile(game, { file: "shared/modes/lobby/lobby.json", data }, [...MENU_KNOTS, "start", "hub"]);
    mode.drawn = Array.from(web.strands.values(), ({ a, b }) => [pointOf(knotOf(web, a)), pointOf(knotOf(web, b))]);
    for (const strand of web.strands.values()) strand.isFramework = true;
    web.strandBudget = Number.MAX_SAFE_INTEGER;
    for (const player of players) join(game, player);
  },
  join,
  tick(game) {
    for (const strand of game.world.web.strands.values())
      if (isSpun(game, strand) && !isRelied(game, strand)) cut(game, strand);
  },
};

export function knotUnder({ world: { mode } }: LobbyGame, spider: Spider): MenuKnot | undefined {
  const gap = (knot: MenuKnot): number => (mode.places ? distance(mode.places[knot], spider.position) : Infinity);
  const nearest = lowest(MENU_KNOTS, gap);
  return nearest && footingOf(spider) && gap(nearest) <= KNOT_RADIUS ? nearest : undefined;
}

export function isOnIsland({ world: { mode } }: LobbyGame, spider: Spider): boolean {
  return mode.places !== null && distance(mode.places.start, spider.position) <= ISLAND_RADIUS + 20;
}

function join(game: LobbyGame, player: Player): void {
  const { world } = game;
  const { places } = world.mode;
  const fit = (point: Vec): number => {
    if (!places) return 0;
    if (distance(point, places.hub) > SPAWN.maxFromHub) return -distance(point, places.hub);
    // A newcomer's first tap should not change a setting.
    if (MENU_KNOTS.some((knot) => distance(places[knot], point) <= KNOT_RADIUS)) return 0;
    return Math.min(SPAWN.elbowRoom, ...world.spiders.map((spider) => distance(spider.position, point)));
  };
  addSpider(game, player, bestRandomPlace(world, SPAWN.tries, fit));
}

function isSpun({ world: { web, mode } }: LobbyGame, strand: Strand): boolean {
  const ends = [knotOf(web, strand.a), middleOf(web, strand), knotOf(web, strand.b)];
  return !ends.every((point) => mode.drawn.some(([from, to]) => distanceToSegment(from, to, point) < 0.01));
}

/** Nobody dies in the lobby, so a strand stays while it is all that holds a spider up. */
function isRelied({ world: { web, spiders } }: LobbyGame, strand: Strand): boolean {
  return spiders.some((spider) => {
    const [under, another] = strandsUnder(web, spider);
    return under === strand && !another;
  });
}
