import { contentFor } from "../../shared/content/catalogue.ts";
import { practice } from "../../shared/content/modes/practice.ts";
import { highest } from "../../shared/math/scalar.ts";
import type { Command } from "../../shared/protocol/command.ts";
import { limits } from "../../shared/protocol/limits.ts";
import type { Shelf } from "../../shared/protocol/stored.ts";
import { createGame } from "../../shared/sim/create.ts";
import { removeSpider } from "../../shared/sim/creatures/spiders.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import { progressOf } from "../../shared/sim/homes.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { findSpider, findTeam } from "../../shared/sim/lookup.ts";
import { step } from "../../shared/sim/step.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { Autopilots } from "./autopilots.ts";
import { recordTime, type TimeTrial } from "./best-times.ts";
import { isConnected, playerOf, type Seat, Seats } from "./seats.ts";
import { type Settings, setupFor } from "./settings.ts";

/** The first two end by themselves. */
export type PauseCause = "hidden" | "deserted" | "host" | Seat;

export type Stage =
  | { readonly screen: "lobby" }
  | { readonly screen: "match"; countdownTicks: number }
  | { readonly screen: "paused"; readonly cause: PauseCause }
  | { readonly screen: "results"; readonly since: number; readonly trial: TimeTrial | null };

export interface Surroundings {
  /** In milliseconds. */
  now(): number;
  shelf(): Shelf;
}

const BOTS_FOR_A_LONE_PLAYER = 3;
const COUNTDOWN_TICKS = ticks(3);
/** Long enough for a lone phone to reload without stopping the match. */
const DESERTED_MS = 1500;

/** One evening: its seats, and the way from lobby to match to results. It touches no page and no socket. */
export class Party {
  readonly seats = new Seats();
  readonly autopilots = new Autopilots();
  stage: Stage = { screen: "lobby" };
  game: Game;
  isHidden = false;

  constructor(
    readonly settings: Settings,
    readonly surroundings: Surroundings,
  ) {
    this.game = this.practiceGame();
  }

  get isMatchOn(): boolean {
    return this.stage.screen === "match" || this.stage.screen === "paused";
  }

  /** Whether the world moves. */
  get isRunning(): boolean {
    const { stage } = this;
    return stage.screen === "lobby" || (stage.screen === "match" && stage.countdownTicks === 0);
  }

  /** How many bots the next match will have. */
  get botsToCome(): number {
    const { people } = this.seats;
    const wanted = this.settings.bots ?? (people.filter(isConnected).length === 1 ? BOTS_FOR_A_LONE_PLAYER : 0);
    return Math.min(wanted, limits.players - people.length);
  }

  start(): void {
    if (this.isMatchOn) return;
    const { settings } = this;
    this.seats.keepBots(this.botsToCome);
    const players = this.seats.all.filter(isConnected).map(playerOf);
    if (players.length === 0) return;
    this.game = createGame(contentFor(settings.mode, settings.arena), setupFor(settings), players);
    settings.seed++;
    this.stage = { screen: "match", countdownTicks: COUNTDOWN_TICKS };
  }

  pause(cause: PauseCause): void {
    if (this.stage.screen === "match") this.stage = { screen: "paused", cause };
  }

  resume(): void {
    if (this.stage.screen === "paused") this.stage = { screen: "match", countdownTicks: COUNTDOWN_TICKS };
  }

  toLobby(): void {
    if (this.stage.screen === "lobby") return;
    this.game = this.practiceGame();
    this.stage = { screen: "lobby" };
  }

  /** Brings the seats, the spiders and the pause up to date. It runs even while no ticks do. */
  review(): void {
    const now = this.surroundings.now();
    // Bots that nobody asked for stay out of the lobby, or they would come and go as the guests arrive.
    if (this.stage.screen === "lobby") this.seats.keepBots(this.settings.bots ?? 0);
    else this.handBotsToNewcomers();
    this.seats.review(now, this);
    if (this.stage.screen !== "results") this.matchSpidersToSeats();

    const { people } = this.seats;
    const isDeserted =
      people.length > 0 && people.every(({ droppedAt }) => droppedAt !== null && now - droppedAt >= DESERTED_MS);
    const { stage } = this;
    if (this.isHidden || isDeserted) this.pause(this.isHidden ? "hidden" : "deserted");
    else if (stage.screen === "paused" && (stage.cause === "hidden" || stage.cause === "deserted")) this.resume();
  }

  tick(): GameEvent[] {
    const { stage, game } = this;
    if (!this.isRunning) {
      if (stage.screen === "match") stage.countdownTicks--;
      for (const seat of this.seats.all) seat.feed.forgetTaps();
      return [];
    }
    const commands = new Map<PlayerId, Command>();
    for (const spider of game.world.spiders) {
      const seat = this.seats.withId(spider.player);
      if (!seat) continue;
      this.autopilots.drive(game, seat, this.settings.botSkill, this.surroundings.now());
      commands.set(seat.id, seat.feed.next(spider.command));
    }
    const events = step(game, commands);
    this.buzzFor(events);
    if (game.world.outcome) {
      const { now, shelf } = this.surroundings;
      this.stage = { screen: "results", since: now(), trial: recordTime(shelf, game.world) };
    }
    return events;
  }

  private practiceGame(): Game {
    return createGame(contentFor(practice, this.settings.arena), setupFor(this.settings), []);
  }

  /** The bot that is doing best goes first, so that a latecomer still has a chance. */
  private handBotsToNewcomers(): void {
    const { seats, settings, game } = this;
    const progress = (seat: Seat): number => {
      const team = findTeam(game.world, playerOf(seat).team);
      return team ? progressOf(team) : 0;
    };
    // After the finish there is nothing to take over, unless the room is full.
    while (seats.queue.length > 0 && (this.isMatchOn || seats.all.length === limits.players)) {
      const bot = highest(seats.bots, progress);
      if (!bot) return;
      seats.takeOver(bot);
      settings.bots = seats.bots.length;
    }
  }

  private matchSpidersToSeats(): void {
    const { game, seats } = this;
    for (const { player } of game.world.spiders) {
      if (!seats.withId(player)) removeSpider(game.world, player);
    }
    for (const seat of seats.all) {
      const spider = findSpider(game.world, seat.id);
      if (spider) spider.team = playerOf(seat).team;
      else if (isConnected(seat)) game.content.mode.join(game, playerOf(seat));
    }
  }

  private buzzFor(events: readonly GameEvent[]): void {
    for (const event of events) {
      const player =
        event.type === "died" || event.type === "powered" ? event.player : event.type === "banked" && event.by;
      const seat = player && this.seats.withId(player);
      if (seat) seat.buzzes++;
    }
  }
}
