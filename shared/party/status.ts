// What each phone is told.

import { addressOfPicture } from "../art/card.ts";
import { isOnIsland, knotUnder, type MenuKnot } from "../modes/lobby/lobby.ts";
import { modeOf } from "../modes/modes.ts";
import type { Offer } from "../modes/offers.ts";
import { shownName } from "../modes/results.ts";
import { listedName } from "../protocol/names.ts";
import type { CaptainsPanel, Notice, OwnResult, Status } from "../protocol/notices.ts";
import { TEAM_NAMES } from "../protocol/teams.ts";
import { isAlive } from "../sim/creatures/body.ts";
import { type Button, buttonOf } from "../sim/creatures/button.ts";
import { badgeOf, findSpider } from "../sim/lookup.ts";
import { ticks } from "../sim/tuning.ts";
import type { Spider } from "../sim/world.ts";
import { type Message, msg } from "../words/message.ts";
import { areBetsOpen, crowdPanelFor } from "./crowd.ts";
import { upNextIn } from "./cup.ts";
import { doorPanelOf, knockOf } from "./door.ts";
import { knotsInUse } from "./lobby-menu.ts";
import { isAfterMatch, type Party, type Pause, type Screen, type Seat, type StandingsScreen } from "./party.ts";
import { type Asker, mayBeMadeCaptain, mayKick, mayPause, mayResume } from "./requests.ts";
import { GUEST_PAUSE_MS, gameOf, isRunning, lobbyGameOf, nextPlayersIn } from "./screens.ts";
import { costumeOf, isBot, membersOf, peopleIn, seatOfDevice, seatOfPlayer } from "./seats.ts";
import { gamesOffer, offersByUse } from "./settings.ts";
import { hasCrowd } from "./turns.ts";

/** For so long a phone explains its clover, and then it gives the game's own advice. */
const CLOVER_HINT_TICKS = ticks(5);

/** Null for a phone that has no place. */
export function noticeFor(party: Party, device: string): Notice | null {
  const [seat, knock] = [seatOfDevice(party, device), knockOf(party, device)];
  if (seat) return statusFor(party, seat);
  return knock ? { type: "knocking", name: knock.name } : null;
}

/** All that a seat's phone shows. */
export function statusFor(party: Party, seat: Seat): Status {
  const { screen } = party;
  const game = gameOf(party);
  const spider = findSpider(party.world, seat.id);
  const mode = screen.kind === "match" ? modeOf(screen.match.start.mode) : null;
  const message = messageFor(party, seat, spider);
  const hint = message || !spider ? undefined : mode?.hint?.(game, spider);
  return {
    type: "status",
    screen: screenOnPhones(party),
    player: seat.id,
    name: seat.name,
    team: seat.team,
    member: costumeOf(party, seat).member,
    assisted: seat.assisted,
    points: mode && spider && isAlive(spider) ? badgeOf(game, spider) : 0,
    pointsName: mode?.pointsName ?? null,
    score: spider ? scoreFor(party, spider) : null,
    message: message ?? hint?.line ?? null,
    aside: hint?.aside ?? null,
    button: buttonFor(party, spider),
    buzz: seat.buzz,
    colours: screen.kind === "lobby" && seat.isPlaying ? coloursIn(party) : [],
    result: resultFor(party, seat),
    crowd: seat.isPlaying || isAfterMatch(screen) ? null : crowdPanelFor(party, seat),
    ballot: screen.kind === "standings" && screen.ballot.length > 1 ? shownBallot(screen, seat) : null,
    isInCup: party.cup !== null && screen.kind !== "podium",
    again: againOn(screen),
    mayPause: mayPause(party, seat),
    mayResume: mayResume(party, seat),
    panel: seat.id === party.captain ? panelFor(party, seat) : null,
  };
}

function screenOnPhones(party: Party): Status["screen"] {
  const { screen } = party;
  if (screen.kind === "lobby") return "lobby";
  if (screen.kind === "match") return screen.pause ? "paused" : isRunning(party) ? "match" : "countdown";
  return screen.kind === "standings" && screen.isHeld ? "paused" : "results";
}

function againOn(screen: Screen): Message | null {
  if (screen.kind === "standings") return screen.isHeld ? null : msg("cup.next");
  return screen.kind === "podium" ? msg("cup.again") : screen.kind === "results" ? screen.result.again : null;
}

const shownBallot = ({ ballot, votes }: StandingsScreen, seat: Seat): Status["ballot"] => ({
  id: "vote",
  title: msg("cup.vote"),
  isUsual: true,
  choices: ballot.map((id) => ({
    id,
    label: modeOf(id).name,
    picture: addressOfPicture(modeOf(id).icon),
    isChosen: votes[seat.id] === id,
  })),
});

/** What whoever is in charge may change now. */
export function panelFor(party: Party, asker: Asker): CaptainsPanel {
  const door = doorPanelOf(party);
  return {
    offers: offersNow(party),
    watching: party.watchers.length,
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
  if (party.screen.kind === "match" || party.screen.kind === "standings") return [];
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

function resultFor(party: Party, seat: Seat): OwnResult | null {
  const { screen, world } = party;
  const wins = { total: seat.wins, totalName: msg("phone.result.wins", { wins: seat.wins }) };
  if (screen.kind === "podium") {
    const row = screen.table.find(({ id }) => id === seat.id);
    return row
      ? { place: row.place, hasWon: row.place === 1, award: row.award, figure: row.points, unit: null, ...wins }
      : null;
  }
  if (screen.kind !== "results" && screen.kind !== "standings") return null;
  for (const { team, place, figure, unit, players } of screen.result?.standings ?? []) {
    const own = players.find(({ id }) => id === seat.id);
    if (!own) continue;
    return {
      place: modeOf(screen.match.start.mode).isCooperative ? null : place,
      hasWon: world.outcome?.winners.includes(team) ?? false,
      award: own.award,
      figure,
      unit,
      ...(party.cup ? { total: seat.entry.points, totalName: msg("cup.points") } : wins),
    };
  }
  return null;
}

/** Null where everyone plays every time. */
export function upNextOn(party: Party): Seat[] | null {
  const { screen, cup } = party;
  if (screen.kind === "standings" && cup)
    return hasCrowd(party) || cup.round === cup.rounds ? upNextIn(party, cup) : null;
  return screen.kind === "results" && hasCrowd(party) ? nextPlayersIn(party) : null;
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

/** The faces on the race bunch up, so a phone says its own place, and whom it shares its colour with. */
function scoreFor(party: Party, spider: Spider): Message | null {
  const { screen, world } = party;
  if (screen.kind === "lobby") return null;
  const mode = modeOf(screen.match.start.mode);
  const score = mode.scoreLine?.(gameOf(party), spider) ?? null;
  const race = screen.kind === "match" ? (mode.race?.(world) ?? []) : [];
  const own = race.find(({ team }) => team === spider.team);
  if (!score || !own || race.every(({ share }) => share === own.share)) return score;
  const place = msg("phone.result.place", { place: 1 + race.filter(({ share }) => share > own.share).length });
  const [mate, another] = world.spiders.filter((other) => other.team === spider.team && other !== spider);
  const name = mate && !another && seatOfPlayer(party, mate.player)?.name;
  return name ? msg("phone.standing.paired", { place, score, name }) : msg("phone.standing", { place, score });
}

/** What is going on. It is null for one who is playing, since their mode gives them a hint. */
function messageFor(party: Party, seat: Seat, spider: Spider | undefined): Message | null {
  const { screen, news, world } = party;
  const [knock] = party.door.knocks;
  if (news?.isGrave) return news.message;
  if (knock && seat.id === party.captain && screen.kind !== "match") return msg("hint.knock", { name: knock.name });
  if (screen.kind === "lobby") return seat.isPlaying ? lobbyHint(party, seat, spider) : msg("crowd.hint.lobby");
  if (screen.kind === "podium")
    return screen.table.find(({ id }) => id === seat.id)?.place === 1 ? msg("cup.hint.champion") : msg("hint.look-up");
  const next = upNextOn(party);
  if (next) return next.includes(seat) ? msg("crowd.hint.up-next") : msg("crowd.hint.next");
  if (screen.kind === "standings")
    return screen.ballot.length > 1 ? msg("cup.vote") : msg("cup.hint.next", { game: modeOf(screen.ballot[0]).name });
  const mode = modeOf(screen.match.start.mode);
  if (screen.kind === "results") {
    if (!spider) return msg("hint.next-match");
    const hasWonAlone = !mode.isCooperative && world.outcome?.winners.includes(spider.team);
    return hasWonAlone ? msg("hint.you-win") : screen.result.headline;
  }
  if (screen.pause) return reasonFor(party, screen.pause);
  if (!seat.isPlaying) return crowdHint(party, seat);
  if (screen.intro && !screen.intro.ready.includes(seat.id)) return msg("hint.intro");
  const isEarly = world.tick < CLOVER_HINT_TICKS;
  if (spider && spider.luck > 1 && isEarly) return msg("cup.hint.clover", { factor: spider.luck });
  if (!spider || !isRunning(party)) return msg("hint.look-up");
  return isAlive(spider) ? null : msg("hint.dead");
}

function crowdHint(party: Party, seat: Seat): Message {
  const backed = seatOfPlayer(party, seat.backs);
  if (backed) return msg("crowd.hint.backed", { name: backed.name });
  return areBetsOpen(party) ? msg("crowd.hint.bet") : msg("crowd.hint.watch");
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
const SHOVES = { push: msg("button.how.push"), pull: msg("button.how.pull") };

function buttonFor(party: Party, spider: Spider | undefined): Status["button"] {
  if (!spider) return { ...BUTTONS.jump, tap: null };
  const button = buttonOf(gameOf(party), spider);
  if (button.use === "mode") {
    const { label, how, isIdle } = button.action;
    return { label, how, look: isIdle ? "idle" : "special", tap: null };
  }
  const words = BUTTONS[button.use];
  const tap = button.tap?.kind;
  if (tap === "use") return { ...words, tap: knotInReach(party, spider) ? msg("button.use") : null };
  // A power comes and goes, so it leaves the button its name.
  return { ...words, how: tap ? SHOVES[tap] : words.how, tap: null };
}
