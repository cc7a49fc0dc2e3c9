// What each phone is told.

import { addressOfPicture } from "../art/card.ts";
import { isOnIsland, knotUnder, type MenuKnot } from "../modes/lobby/lobby.ts";
import { modeOf } from "../modes/modes.ts";
import type { Offer } from "../modes/offers.ts";
import { shownName } from "../modes/results.ts";
import type { CaptainsPanel, Notice, OwnResult, Status } from "../protocol/messages.ts";
import { listedName } from "../protocol/names.ts";
import { TEAM_NAMES } from "../protocol/teams.ts";
import { isAlive } from "../sim/creatures/body.ts";
import { type Button, buttonOf } from "../sim/creatures/button.ts";
import { badgeOf, findSpider, silkNamed } from "../sim/lookup.ts";
import type { Spider } from "../sim/world.ts";
import { type Message, msg } from "../words/message.ts";
import { doorPanelOf, knockOf } from "./door.ts";
import { knotsInUse } from "./lobby-menu.ts";
import type { Party, Pause, ResultsScreen, Seat } from "./party.ts";
import { type Asker, mayBeMadeCaptain, mayKick, mayPause, mayResume } from "./requests.ts";
import { GUEST_PAUSE_MS, gameOf, isRunning, lobbyGameOf } from "./screens.ts";
import { costumeOf, isBot, membersOf, peopleIn, placeInQueue, seatOfDevice } from "./seats.ts";
import { gamesOffer, offersByUse } from "./settings.ts";

/** Null for a phone that has no place. */
export function noticeFor(party: Party, device: string): Notice | null {
  const [seat, position, knock] = [seatOfDevice(party, device), placeInQueue(party, device), knockOf(party, device)];
  if (seat) return statusFor(party, seat);
  if (position > 0) return { type: "waiting", position };
  return knock ? { type: "knocking", name: knock.name } : null;
}

/** All that a seat's phone shows. */
export function statusFor(party: Party, seat: Seat): Status {
  const { screen } = party;
  const game = gameOf(party);
  const spider = findSpider(party.world, seat.id);
  const mode = screen.kind === "match" ? modeOf(screen.match.start.mode) : null;
  return {
    type: "status",
    screen: screen.kind !== "match" || isRunning(party) ? screen.kind : screen.pause ? "paused" : "countdown",
    player: seat.id,
    name: seat.name,
    team: seat.team,
    member: costumeOf(party, seat).member,
    assisted: seat.assisted,
    points: mode && spider && isAlive(spider) ? badgeOf(game, spider) : 0,
    pointsName: mode?.pointsName ?? null,
    score: (spider && mode?.scoreLine?.(game, spider)) ?? null,
    power: mode && spider?.power ? silkNamed(game, spider.power.id).name : null,
    message: messageFor(party, seat, spider),
    button: buttonFor(party, spider),
    buzz: seat.buzz,
    colours: screen.kind === "lobby" ? coloursIn(party) : [],
    result: screen.kind === "results" ? resultFor(party, screen, seat) : null,
    again: screen.kind === "results" ? screen.result.again : null,
    mayPause: mayPause(party, seat),
    mayResume: mayResume(party, seat),
    panel: seat.id === party.captain ? panelFor(party, seat) : null,
  };
}

/** What whoever is in charge may change now. */
export function panelFor(party: Party, asker: Asker): CaptainsPanel {
  const door = doorPanelOf(party);
  return {
    offers: offersNow(party),
    players: peopleIn(party).map((seat) => ({
      id: seat.id,
      name: listedName(seat.name),
      team: seat.team,
      member: costumeOf(party, seat).member,
      assisted: seat.assisted,
      mayCaptain: mayBeMadeCaptain(party, seat),
      mayKick: mayKick(asker, seat),
    })),
    door: { ...door, kicked: door.kicked.map(({ device, name }) => ({ device, name: name && listedName(name) })) },
  };
}

function offersNow(party: Party): CaptainsPanel["offers"] {
  if (party.screen.kind === "match") return [];
  const { usual, rare } = party.screen.kind === "lobby" ? offersByUse(party) : { usual: [gamesOffer(party)], rare: [] };
  const shown = (offer: Offer<object>): CaptainsPanel["offers"][number] => ({
    id: offer.id,
    title: offer.title,
    isUsual: usual.includes(offer),
    choices: offer.choices.map(({ id, label, picture, isChosen }) => ({
      id,
      label: typeof label === "string" ? listedName(label) : label,
      picture: picture && addressOfPicture(picture),
      isChosen,
    })),
  });
  return [...usual, ...rare].map(shown);
}

const coloursIn = (party: Party): Status["colours"] =>
  TEAM_NAMES.map((team) => ({
    team,
    names: membersOf(party, team).map((seat) => shownName(listedName(seat.name), isBot(seat))),
  }));

function resultFor({ world }: Party, { match, result }: ResultsScreen, seat: Seat): OwnResult | null {
  for (const { team, place, figure, unit, players } of result.standings) {
    const own = players.find(({ id }) => id === seat.id);
    if (!own) continue;
    return {
      place: modeOf(match.start.mode).isCooperative ? null : place,
      hasWon: world.outcome?.winners.includes(team) ?? false,
      award: own.award,
      figure,
      unit,
      wins: seat.wins,
    };
  }
  return null;
}

export function reasonFor({ now }: Party, pause: Pause): Message {
  switch (pause.by) {
    case "hidden":
      return msg("pause.hidden");
    case "deserted":
      return msg("pause.deserted");
    case "host":
      return msg("pause.host");
    case "captain":
      return msg("pause.captain", { name: pause.name });
    case "guest":
      return msg("pause.guest", { name: pause.name, seconds: Math.ceil((pause.since + GUEST_PAUSE_MS - now) / 1000) });
  }
}

/** The one line on a phone: what is going on, or what its player seems stuck on. */
function messageFor(party: Party, seat: Seat, spider: Spider | undefined): Message | null {
  const { screen, news, world } = party;
  const [knock] = party.door.knocks;
  if (news?.isGrave) return news.message;
  if (knock && seat.id === party.captain && screen.kind !== "match") return msg("hint.knock", { name: knock.name });
  if (screen.kind === "lobby") return lobbyHint(party, seat, spider);
  const mode = modeOf(screen.match.start.mode);
  if (screen.kind === "results") {
    if (!spider) return msg("hint.next-match");
    const hasWonAlone = !mode.isCooperative && world.outcome?.winners.includes(spider.team);
    return hasWonAlone ? msg("hint.you-win") : screen.result.headline;
  }
  if (screen.pause) return reasonFor(party, screen.pause);
  if (screen.intro && !screen.intro.ready.includes(seat.id)) return msg("hint.intro");
  if (!spider || !isRunning(party)) return msg("hint.look-up");
  return isAlive(spider) ? (mode.hint?.(gameOf(party), spider) ?? null) : msg("hint.dead");
}

function lobbyHint(party: Party, seat: Seat, spider: Spider | undefined): Message {
  if (spider && isOnIsland(lobbyGameOf(party), spider)) return msg("hint.ready");
  const knot = knotInReach(party, spider);
  if (!knot) return msg("hint.lobby");
  return seat.id === party.captain || knot === "team" ? msg("hint.change") : msg("hint.vote");
}

function knotInReach(party: Party, spider: Spider | undefined): MenuKnot | undefined {
  const knot = spider && knotUnder(lobbyGameOf(party), spider);
  return knot && knotsInUse(party).includes(knot) ? knot : undefined;
}

type ButtonWords = Omit<Status["button"], "tap">;

const BUTTONS: Record<Exclude<Button["use"], "mode">, ButtonWords> = {
  jump: { label: msg("button.jump"), how: msg("button.how.aim"), look: "plain" },
  cut: { label: msg("button.cut"), how: msg("button.how.aim"), look: "special" },
  fly: { label: msg("button.fly"), how: msg("button.how.fly"), look: "special" },
  none: { label: msg("button.none"), how: msg("button.how.none"), look: "idle" },
};
const TAPS = { push: msg("button.push"), pull: msg("button.pull"), use: msg("button.use") };

function buttonFor(party: Party, spider: Spider | undefined): Status["button"] {
  if (!spider) return { ...BUTTONS.jump, tap: null };
  const button = buttonOf(gameOf(party), spider);
  if (button.use === "mode") {
    const { label, how, isIdle } = button.action;
    return { label, how, look: isIdle ? "idle" : "special", tap: null };
  }
  const isTapIdle = party.screen.kind === "lobby" && !knotInReach(party, spider);
  return { ...BUTTONS[button.use], tap: button.tap && !isTapIdle ? TAPS[button.tap.kind] : null };
}
