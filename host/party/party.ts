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
import type { PauseCause } from "./pause.ts";
import { endsByItself } from "./pause.ts";
import { Recorder, Replay } from "./replay.ts";
import { askedBots, handBotsToNewcomers, matchSpidersToSeats } from "./roster.ts";
import type { Seat } from "./seats.ts";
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

export type Stage =
  | LobbyStage
  | { readonly screen: "match"; countdownTicks: number }
  | { readonly screen: "paused"; readonly cause: PauseCause }
  | ResultsStage;

export interface Surroundings {
  /** In milliseconds. */
  now(): number;
  shelf(): Shelf;
}

const BOTS_FOR_A_LONE_PLAYER = 3;
const COUNTDOWN_TICKS = ticks(3);
/** Long enough for a lone phone to reload without stopping the match. */
const DESERTED_MS = 1500;
/** Long enough to look up from the phone, and see which spider is theirs. */
const LATECOMER_SOUGHT_MS = 6000;

/** One evening: its seats, and the way from lobby to match to results. It touches no page and no socket. */
export class Party {
  readonly seats = new Seats();
  readonly door = new Door(this.seats);
  readonly autopilots = new Autopilots();
  readonly teacher = new Teacher();
  stage: Stage;
  /** The game that the seats are in. */
  game: Game;
  chronicle = new Chronicle();
  isHidden = false;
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
    this.seats.keepBots(this.botsToCome);
    const players = this.seats.all.filter(isConnected).map(playerOf);
    if (players.length === 0) return;
    this.game = beginMatch(settings, players, !this.modesPlayed.has(settings.mode.id));
    settings.seed++;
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

  /** Its player has left or been kicked. In a match a bot plays on, so that no team is left short. */
  unseat(seat: Seat): void {
    const { seats, stage } = this;
    if (stage.screen === "lobby") seats.vacate(seat);
    else seats.leaveToBot(seat);
    if (stage.screen === "paused" && stage.cause === seat) this.resume();
    if (seats.people.length === 0) this.toLobby();
  }

  pause(cause: PauseCause): void {
    if (this.stage.screen === "match") this.stage = { screen: "paused", cause };
  }

  resume(): void {
    if (this.stage.screen === "paused") this.stage = { screen: "match", countdownTicks: COUNTDOWN_TICKS };
  }

  toLobby(): void {
    if (this.stage.screen === "lobby") return;
    this.stage = new LobbyStage(this);
    this.game = this.stage.game;
  }

  /** Changes the set-up, if the request is for that. Who may ask has been settled already. */
  configure(request: Request): void {
    if (this.stage.screen !== "lobby") return;
    this.stage.configure(request);
    this.game = this.stage.game;
  }

  /** Brings the seats, the spiders and the pause up to date. It runs even while no ticks do. */
  review(): void {
    const now = this.surroundings.now();
    const { stage, seats } = this;
    const waiting = [...seats.queue];
    // Bots that nobody asked for stay out of the lobby, or they would come and go as the guests arrive.
    if (stage.screen === "lobby") seats.keepBots(this.settings.bots ?? 0);
    else if (handBotsToNewcomers(seats, this.game, this.isMatchOn)) this.settings.bots = askedBots(seats);
    seats.review(now, this);
    for (const { id } of this.isMatchOn ? waiting : []) {
      const seat = seats.of(id);
      if (seat) seat.soughtUntil = now + LATECOMER_SOUGHT_MS;
    }
    if (stage.screen !== "results") matchSpidersToSeats(seats, this.game);
    if (stage.screen === "lobby") stage.reviewAttract();

    const { people } = seats;
    // Nobody would be left to unlock it.
    if (people.length === 0) this.door.isLocked = false;
    const isDeserted =
      people.length > 0 && people.every(({ droppedAt }) => droppedAt !== null && now - droppedAt >= DESERTED_MS);
    if (this.isHidden || isDeserted) this.pause(this.isHidden ? "hidden" : "deserted");
    else if (stage.screen === "paused" && endsByItself(stage.cause)) this.resume();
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
