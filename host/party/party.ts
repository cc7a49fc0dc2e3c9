import type { Command } from "../../shared/protocol/command.ts";
import { limits } from "../../shared/protocol/limits.ts";
import type { Request } from "../../shared/protocol/messages.ts";
import type { Shelf } from "../../shared/protocol/stored.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import type { Commands } from "../../shared/sim/step.ts";
import { step } from "../../shared/sim/step.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import type { Conclusion, Hosting } from "../modes/hosting.ts";
import { beginMatch, hostingOf } from "../modes/hostings.ts";
import type { Attract } from "./attract.ts";
import { Autopilots } from "./autopilots.ts";
import { awardsFor } from "./awards.ts";
import { buzzFor } from "./buzzes.ts";
import { Chronicle } from "./chronicle.ts";
import { Door } from "./door.ts";
import { LobbyStage } from "./lobby-stage.ts";
import { signsFor } from "./offers.ts";
import type { PauseCause, PausedStage } from "./pause.ts";
import { COUNTDOWN_SECONDS, endsByItself, GUEST_PAUSE_MS, nextGuestPauseAt } from "./pause.ts";
import { Recorder, Replay } from "./replay.ts";
import { type Moment, Roster } from "./roster.ts";
import { isConnected, playerOf, Seats } from "./seats.ts";
import type { Settings } from "./settings.ts";
import { Teacher } from "./teacher.ts";

export interface ResultsStage {
  readonly screen: "results";
  readonly since: number;
  readonly conclusion: Conclusion;
  readonly awards: ReadonlyMap<PlayerId, string>;
  readonly replay: Replay | null;
}

export type Stage = LobbyStage | { readonly screen: "match"; countdownTicks: number } | PausedStage | ResultsStage;

/** A line for the big screen. Grave news stays longer, and goes to the phones too. */
export interface News {
  readonly text: string;
  readonly weight: keyof typeof NEWS_MS;
}

export interface Surroundings {
  /** In milliseconds. */
  now(): number;
  shelf(): Shelf;
}

const BOTS_FOR_A_LONE_PLAYER = 3;
const COUNTDOWN_TICKS = ticks(COUNTDOWN_SECONDS);
/** Long enough for a lone phone to reload without stopping the match. */
const DESERTED_MS = 1500;
const NEWS_MS = { passing: 4000, grave: 20_000 };

/** One evening: its seats, and the way from lobby to match to results. It touches no page and no socket. */
export class Party {
  readonly seats = new Seats();
  readonly roster = new Roster(this.seats);
  readonly door = new Door(this.seats, () => this.surroundings.now());
  readonly autopilots = new Autopilots();
  readonly teacher = new Teacher();
  stage: Stage;
  /** The game that the seats are in. */
  game: Game;
  chronicle = new Chronicle();
  isHidden = false;
  /** Guests share this, because one guest can be many phones. */
  guestsMayPauseAt = -Infinity;
  private lastNews: (News & { readonly until: number }) | null = null;
  /** The modes of which a match has been finished. */
  readonly modesPlayed = new Set<string>();
  private recorder = new Recorder();

  constructor(
    readonly settings: Settings,
    readonly surroundings: Surroundings,
  ) {
    const stage = new LobbyStage(this);
    this.stage = stage;
    this.game = stage.game;
  }

  get hosting(): Hosting {
    return hostingOf(this.settings.mode);
  }

  shelf = (): Shelf => this.surroundings.shelf();

  /** The game on the screen. */
  get shown(): Game {
    return this.sideshow?.game ?? this.game;
  }

  /** What plays on the screen in place of the seats' game. */
  private get sideshow(): Attract | Replay | null {
    const { stage } = this;
    return stage.screen === "lobby" ? stage.attract : stage.screen === "results" ? stage.replay : null;
  }

  get isMatchOn(): boolean {
    return this.stage.screen === "match" || this.stage.screen === "paused";
  }

  get moment(): Moment {
    const { screen } = this.stage;
    return { phase: screen === "paused" ? "match" : screen, game: this.game, now: this.surroundings.now() };
  }

  get news(): News | null {
    return this.lastNews && this.surroundings.now() < this.lastNews.until ? this.lastNews : null;
  }

  /** Whether the seats' world moves. */
  get isRunning(): boolean {
    const { stage } = this;
    return stage.screen === "lobby" || (stage.screen === "match" && stage.countdownTicks === 0);
  }

  /** How many bots the next match will have. */
  get botsToCome(): number {
    const { people } = this.seats;
    // A co-operative mode scales down to one player, and bots would play it for them.
    const needsRivals = people.filter(isConnected).length === 1 && !this.settings.mode.isCooperative;
    const wanted = this.settings.bots ?? (needsRivals ? BOTS_FOR_A_LONE_PLAYER : 0);
    return Math.min(wanted, limits.players - people.length);
  }

  /** Begins a new match, whatever is going on. */
  start(): void {
    const { settings } = this;
    this.seats.keepBots(this.botsToCome, this.surroundings.now());
    const players = this.seats.all.filter(isConnected).map(playerOf);
    if (players.length === 0) return;
    this.game = beginMatch(settings, players, !this.modesPlayed.has(settings.mode.id));
    settings.seed++;
    this.roster.beginMatch();
    this.announce(null);
    this.chronicle = new Chronicle();
    this.recorder = new Recorder();
    const { arena } = this.game.content;
    this.teacher.beginMatch(arena.tick || this.game.world.props.length > 0 ? arena.id : null);
    this.stage = { screen: "match", countdownTicks: COUNTDOWN_TICKS };
  }

  /** Carries on with a match that was saved, from its countdown or at its results. */
  pickUp(game: Game, chronicle: Chronicle, conclusion: Conclusion | null): void {
    this.game = game;
    this.chronicle = chronicle;
    this.stage = conclusion ? this.results(conclusion) : { screen: "match", countdownTicks: COUNTDOWN_TICKS };
  }

  /** Takes a device out of the party. Its guest's name and wins are kept. */
  remove(deviceId: string): void {
    const seat = this.seats.of(deviceId);
    this.door.forget(deviceId);
    if (!seat) return;
    if (this.stage.screen === "paused" && this.stage.cause === seat) this.resume();
    this.roster.unseat(seat, this.moment);
    if (this.seats.people.length === 0) this.toLobby();
  }

  announce(news: News | null): void {
    this.lastNews = news && { ...news, until: this.surroundings.now() + NEWS_MS[news.weight] };
  }

  /** Does some work on the game. If that throws, the game is beyond trust, and the party goes on without it. */
  survive(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.openLobby();
      this.announce({ weight: "grave", text: "Sorry, a bug in Silkparty stopped the game. Seats and wins are kept." });
      throw error;
    }
  }

  /** Stops a match, or takes over a guest's pause. */
  pause(cause: PauseCause): void {
    const now = this.surroundings.now();
    const isGuests = typeof cause === "object" && cause !== this.seats.captain;
    this.chargeForPause();
    this.stage = { screen: "paused", cause, limit: isGuests ? { from: now, until: now + GUEST_PAUSE_MS } : null };
  }

  resume(): void {
    this.chargeForPause();
    this.stage = { screen: "match", countdownTicks: COUNTDOWN_TICKS };
  }

  toLobby(): void {
    if (this.stage.screen !== "lobby") this.openLobby();
  }

  /** Changes the set-up, if the request is for that. Who may ask has been settled already. */
  configure(request: Request): void {
    if (this.stage.screen !== "lobby") return;
    this.stage.configure(request);
    this.game = this.stage.game;
  }

  /** Brings the seats, the spiders and the pause up to date. It runs even while no ticks do. */
  review(): void {
    const { stage, seats, moment } = this;
    // Bots that nobody asked for stay out of the lobby, or they would come and go as the guests arrive.
    if (stage.screen === "lobby") seats.keepBots(this.settings.bots ?? 0, moment.now);
    this.roster.review(moment);
    if (stage.screen === "lobby") stage.reviewAttract();
    else if (this.isMatchOn) this.reviewPause(moment.now);
  }

  /** Advances whatever is on the screen by one tick, and returns what happened in it. */
  tick(): { readonly game: Game; readonly events: readonly GameEvent[] } {
    const { stage, game, sideshow } = this;
    if (sideshow || !this.isRunning) {
      if (stage.screen === "match") stage.countdownTicks--;
      for (const seat of this.seats.all) seat.feed.forgetTaps();
      return { events: sideshow?.tick() ?? [], game: this.shown };
    }
    const commands = this.gatherCommands();
    if (stage.screen === "match") this.recorder.record(game, commands);
    const events = step(game, commands);
    buzzFor(this.seats.all, events, this.hosting);
    if (stage.screen === "lobby") this.followMenu(stage);
    else this.followMatch(events);
    return { game, events };
  }

  private openLobby(): void {
    this.stage = new LobbyStage(this);
    this.game = this.stage.game;
  }

  private reviewPause(now: number): void {
    const { stage } = this;
    const { people } = this.seats;
    const isDeserted =
      people.length > 0 && people.every(({ droppedAt }) => droppedAt !== null && now - droppedAt >= DESERTED_MS);
    const cause = this.isHidden ? "hidden" : isDeserted ? "deserted" : null;
    if (stage.screen !== "paused") {
      if (cause) this.pause(cause);
    } else if (endsByItself(stage.cause)) {
      if (!cause) this.resume();
    } else if (stage.limit && typeof stage.cause === "object") {
      if (now >= stage.limit.until || !isConnected(stage.cause)) this.resume();
    }
  }

  private chargeForPause(): void {
    const { stage } = this;
    if (stage.screen === "paused" && stage.limit)
      this.guestsMayPauseAt = nextGuestPauseAt(stage.limit.from, this.surroundings.now());
  }

  private gatherCommands(): Commands {
    const commands = new Map<PlayerId, Command>();
    for (const spider of this.game.world.spiders) {
      const seat = this.seats.withId(spider.player);
      if (!seat) continue;
      this.autopilots.drive(this.game, seat, this.settings.botSkill, this.surroundings.now(), this.isMatchOn);
      commands.set(seat.id, seat.feed.next(spider.command));
    }
    return commands;
  }

  private followMenu({ menu, game }: LobbyStage): void {
    for (const { seat, request } of menu.tick(game, this.seats, () => signsFor(this, this.botsToCome))) {
      if (request.type === "start") this.start();
      else if (request.type === "pick-team" && seat) seat.team = request.team;
      else this.configure(request);
    }
  }

  private followMatch(events: readonly GameEvent[]): void {
    const { game, chronicle, recorder } = this;
    const { world } = game;
    chronicle.note(world, events, this.hosting);
    recorder.judge(game, events);
    this.teacher.tick(game, events, this.hosting.lessons);
    if (!world.outcome) return;
    this.modesPlayed.add(this.settings.mode.id);
    for (const { player, team } of world.spiders) {
      const seat = this.seats.withId(player);
      if (seat && world.outcome.winners.includes(team)) seat.wins++;
    }
    this.stage = this.results(this.hosting.conclude(world, world.outcome, this));
  }

  private results(conclusion: Conclusion): ResultsStage {
    const { game, chronicle, recorder } = this;
    return {
      screen: "results",
      since: this.surroundings.now(),
      conclusion,
      awards: awardsFor(game.world.spiders, chronicle, this.hosting.awards),
      replay: recorder.best && new Replay(recorder.best, game.content),
    };
  }
}
