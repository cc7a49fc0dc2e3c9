// The part of a display that travels, and its check. A host may be a stranger.

import * as v from "valibot";
import { listOf as boundedList } from "../content/data-file.ts";
import { type LobbyGame, MENU_KNOTS } from "../modes/lobby/lobby.ts";
import { MODE_IDS, modeOf } from "../modes/modes.ts";
import { type Display, tensionIn } from "../party/display.ts";
import { GAME_IDS } from "../party/games.ts";
import { limits } from "../protocol/limits.ts";
import { BOT_SKILLS, Count } from "../protocol/messages.ts";
import { TEAM_NAMES } from "../protocol/teams.ts";
import type { Game } from "../sim/game.ts";
import type { PlayerId, TeamId } from "../sim/ids.ts";
import type { Message } from "../words/message.ts";

/** A screen has the game already, works out the race, and has no business with the rest. */
const KEPT_BACK = ["game", "runners", "urgency", "panel", "deadSeats", "webs"] as const;

type Without<Union, Key extends PropertyKey> = Union extends unknown ? Omit<Union, Key> : never;
export type Shown = Without<Display, (typeof KEPT_BACK)[number]>;

export const fieldsShownOf = (display: Display): [string, unknown][] =>
  Object.entries(display).filter(([field]) => !KEPT_BACK.some((kept) => kept === field));

export function displayOf(shown: Shown, game: Game): Display {
  if (shown.screen === "lobby") return { ...shown, panel: null, webs: null, game: game as LobbyGame };
  if (!("isRunning" in shown)) return { ...shown, panel: null, game };
  return { ...shown, panel: null, game, deadSeats: [], ...tensionIn(shown.mode, game.world) };
}

const MOST_IN_A_LIST = limits.guests + limits.players;
const MOST_IN_A_MESSAGE = 4000;

const listOf = <Item extends v.GenericSchema>(item: Item, most = MOST_IN_A_LIST) => boundedList(item, most);

const [figure, flag] = [v.number(), v.boolean()];
const Text = v.pipe(v.string(), v.maxLength(400));
export const Id = v.custom<PlayerId>(Number.isSafeInteger);
export const Team = v.custom<TeamId>((team) => v.is(Colour, team));
export const Player = v.object({ id: Id, team: Team, assisted: flag, luck: v.optional(figure) });
export const Point = v.object({ x: figure, y: figure });
/** A key that the catalogue lacks says nothing, and a parameter is only ever text. */
export const Said = v.custom<Message>(
  (message) => v.is(v.object({ key: Text }), message) && JSON.stringify(message).length <= MOST_IN_A_MESSAGE,
);
const Colour = v.picklist(TEAM_NAMES);
const Mode = v.picklist(MODE_IDS);
const Knot = v.picklist(MENU_KNOTS);
const Costume = v.object({ team: Colour, member: Count, isBot: flag });
const finisher = { id: Id, name: Text, wins: Count, costume: Costume };
const Finishers = listOf(v.object(finisher));
const Table = listOf(
  v.object({ ...finisher, points: figure, gained: figure, played: Count, place: Count, award: Said }),
);

export const setting = { mode: Mode, options: v.custom<object>((options) => v.is(v.object({}), options)) };

/** Whether the options are ones that the mode itself could have settled on. */
export const hasOwnOptions = ({ mode, options }: Pick<Display, "mode" | "options">): boolean =>
  v.is(modeOf(mode).options.schema, options);

const common = {
  ...setting,
  now: figure,
  chosen: v.picklist(GAME_IDS),
  seats: listOf(
    v.object({
      id: Id,
      name: Text,
      team: Colour,
      assisted: flag,
      roundTripMs: figure,
      costume: Costume,
      isSought: flag,
      kind: v.picklist(["phone", "remote-pad", "keyboard", "gamepad", "bot"]),
      isAway: flag,
      isCaptain: flag,
    }),
  ),
  crowdSize: Count,
  cheering: Finishers,
  cup: v.nullable(
    v.object({
      round: Count,
      rounds: Count,
      playOffs: Count,
      startedAt: figure,
      standings: listOf(v.object({ name: Text, points: figure, played: Count })),
    }),
  ),
  isLocked: flag,
  watching: Count,
  news: v.nullable(v.object({ message: Said, isGrave: flag, until: figure })),
  count: v.nullable(figure),
  choicesMade: Count,
};

const aftermath = { ...common, startedAt: figure, lingered: figure, upNext: v.nullable(Finishers) };

const Lobby = v.object({
  ...common,
  screen: v.literal("lobby"),
  blurb: Said,
  hasPicker: flag,
  knots: listOf(Knot),
  signs: listOf(v.object({ knot: Knot, offer: Text, title: Said, value: v.union([Text, Said]) })),
  votes: v.record(Knot, listOf(v.object({ id: Id, team: Colour }))),
  island: v.object({ on: Count, needed: Count }),
  botSkill: v.picklist(BOT_SKILLS),
  isUntouched: flag,
  isDoorOpen: flag,
  warmUp: v.nullable(v.object({ ...setting, seed: Count, casting: flag, players: listOf(Player, limits.players) })),
});

const Match = v.object({
  ...common,
  screen: v.picklist(["match", "paused"]),
  isRunning: flag,
  card: v.nullable(v.object({ kind: v.picklist(["lesson", "arena"]), id: Text })),
  treats: listOf(v.object({ at: Point, from: Text, thrownAt: Count, eatenAt: v.nullable(Count) })),
  pause: v.nullable(v.object({ reason: Said, mayResume: flag, mayHold: flag })),
});

const Standing = v.object({
  team: Team,
  place: Count,
  isCrowned: flag,
  figure,
  unit: v.nullable(Said),
  share: figure,
  players: listOf(v.object({ id: Id, score: figure, award: Said }), limits.players),
});

const Results = v.object({
  ...aftermath,
  screen: v.literal("results"),
  result: v.object({
    ending: Text,
    headline: Said,
    reason: Said,
    again: Said,
    standings: listOf(Standing, limits.players),
  }),
  players: Finishers,
});

const Standings = v.object({
  ...aftermath,
  screen: v.literal("standings"),
  headline: v.nullable(Said),
  table: Table,
  ballot: listOf(v.object({ game: Mode, votes: Count })),
  isHeld: flag,
  secondsLeft: figure,
});

export const Shown: v.GenericSchema<unknown, Shown> = v.variant("screen", [
  Lobby,
  v.object({ ...common, screen: v.literal("intro"), startedAt: figure, ready: listOf(Id) }),
  Match,
  Results,
  Standings,
  v.object({ ...aftermath, screen: v.literal("podium"), table: Table, shownMs: figure }),
]);
