import { lowest } from "../../../math/scalar.ts";
import { distanceToSegment } from "../../../math/segment.ts";
import { distance, pointOf, type Vec } from "../../../math/vec.ts";
import { fieldFor } from "../../../sim/create.ts";
import { addSpider } from "../../../sim/creatures/spiders.ts";
import type { Game, Mode } from "../../../sim/game.ts";
import type { PlayerId } from "../../../sim/ids.ts";
import { cut } from "../../../sim/web/edit.ts";
import { footingOf, knotOf, middleOf, strandsUnder } from "../../../sim/web/graph.ts";
import { bestRandomPlace } from "../../../sim/web/placing.ts";
import type { Player, Spider, Strand } from "../../../sim/world.ts";
import data from "../../webs/lobby.json" with { type: "json" };
import { weaveFromFile } from "../../webs/web-file.ts";

export const MENU_BUTTONS = ["mode", "arena", "cast", "team", "bots", "length", "casting"] as const;
export type MenuButton = (typeof MENU_BUTTONS)[number];

export interface LobbyState {
  /** Where the buttons are, and the middle of the island that starts the match. */
  places: Record<MenuButton | "start" | "hub", Vec> | null;
  /** The web as it was drawn. Whatever is spun besides dissolves. */
  drawn: (readonly [Vec, Vec])[];
  /** The buttons for which the chosen mode has a use. */
  buttons: readonly MenuButton[];
  /** Buttons that have been used, for the party to take and act on. */
  readonly presses: { readonly player: PlayerId; readonly button: MenuButton }[];
}

export type LobbyGame = Game<LobbyState>;

/** Leaves the left of the screen to the QR code, and room above and below for the signs and the list of players. */
const FRAME = { left: 730, top: 170, right: 1835, bottom: 715 };
/** Nobody can stop exactly on a knot. */
export const BUTTON_RADIUS = 60;
export const ISLAND_RADIUS = 130;
const SPAWN = { tries: 40, elbowRoom: 140, maxFromHub: 340 };

/** The menu is the tutorial: its buttons take walking, and its start takes a jump. */
export const lobby: Mode<LobbyState> = {
  id: "lobby",
  name: "Lobby",
  effect: {
    traits: { jumpsFree: true, harmless: true, landsAnywhere: true },
    tap: {
      verb: "use",
      perform(game, spider) {
        const button = buttonUnder(game as LobbyGame, spider);
        if (button) (game as LobbyGame).world.mode.presses.push({ player: spider.player, button });
      },
    },
  },
  layOut: () => ({ field: fieldFor(1), frame: FRAME }),
  initialState: () => ({ places: null, drawn: [], buttons: MENU_BUTTONS, presses: [] }),
  setUp(game, players) {
    const { web, mode } = game.world;
    mode.places = weaveFromFile(game, { file: "shared/content/webs/lobby.json", data }, [
      ...MENU_BUTTONS,
      "start",
      "hub",
    ]);
    mode.drawn = Array.from(web.strands.values(), ({ a, b }) => [pointOf(knotOf(web, a)), pointOf(knotOf(web, b))]);
    web.strandBudget = Number.MAX_SAFE_INTEGER;
    for (const player of players) join(game, player);
  },
  join,
  tick(game) {
    for (const strand of game.world.web.strands.values())
      if (isSpun(game, strand) && !isRelied(game, strand)) cut(game, strand);
  },
};

export function buttonUnder({ world: { mode } }: LobbyGame, spider: Spider): MenuButton | undefined {
  const gap = (button: MenuButton): number => (mode.places ? distance(mode.places[button], spider.position) : Infinity);
  const nearest = lowest(mode.buttons, gap);
  return nearest && footingOf(spider) && gap(nearest) <= BUTTON_RADIUS ? nearest : undefined;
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
    if (MENU_BUTTONS.some((button) => distance(places[button], point) <= BUTTON_RADIUS)) return 0;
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
