// Games that play on the screen in place of the party's own: the demonstration, the replay, and bots behind
// an empty lobby. None is part of the party. All are worked out from what it has played or would play.

import { SKILLS } from "../bots/skills.ts";
import { createRandom } from "../math/random.ts";
import { boxAround, centreOf, heightOf, widthOf } from "../math/rect.ts";
import { clamp, lastOf } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import { Actor, type Staging } from "../modes/demonstration.ts";
import { contentOf, createMatch, type MatchStart } from "../modes/match-start.ts";
import { plainOccasion } from "../modes/mode.ts";
import { type ModeId, modeOf } from "../modes/modes.ts";
import type { GameEvent } from "../sim/events.ts";
import type { Game } from "../sim/game.ts";
import type { PlayerId, TeamId } from "../sim/ids.ts";
import { findSpider } from "../sim/lookup.ts";
import { restoreGame, saveWorld } from "../sim/snapshot.ts";
import { type Inputs, step } from "../sim/step.ts";
import { ticks } from "../sim/tuning.ts";
import { type Message, msg } from "../words/message.ts";
import type { Display } from "./display.ts";
import type { Played } from "./tick.ts";

const TAKE_TICKS = ticks(2);
/** A clip starts with the older of these, so 2 to 4 s before its highlight. */
const TAKES_KEPT = 2;
const MATCHES_KEPT = 7;
const TAIL_TICKS = ticks(2);
/** The podium shows the best moment of each of the last few rounds for this long. */
const PODIUM_REPLAY_MS = 6000;
/** The margin is a share of the field's height. */
const SHOT = { margin: 0.17, mostZoom: 1.9 };

export interface Sideshow {
  readonly game: Game;
  readonly start: Pick<MatchStart, "mode" | "options">;
  tick(): readonly GameEvent[];
}

/** A saved world, and the inputs that followed it. */
interface Take {
  readonly saved: string;
  readonly inputs: Inputs[];
}

interface Highlight {
  readonly player: PlayerId;
  readonly drama: number;
  readonly at: Vec;
  caption(name: string): Message;
}

/** The best moment of one match, as plain data. */
export interface Clip extends Take, Omit<Highlight, "caption"> {
  /** When its match started. */
  readonly match: number;
  readonly start: Pick<MatchStart, "mode" | "options">;
  readonly caption: Message;
}

function highlightIn(mode: ModeId, { game: { world }, events }: Played, event: GameEvent): Highlight | null {
  if (event.type === "happened") {
    const { player, at, amount, what } = event;
    const highlight = modeOf(mode).reactions[what]?.highlight;
    if (!highlight || player === null) return null;
    return { player, at, drama: highlight.drama * amount, caption: (name) => highlight.caption(name, amount) };
  }
  const eater = event.type === "ate" && world.spiders.find(({ id }) => id === event.eater);
  if (!eater) return null;
  const gain = events.find((other) => other.type === "points" && other.creature === eater.id);
  const points = gain?.type === "points" ? gain.change : 0;
  const meal = { player: eater.player, at: event.at };
  if (event.reversed) return { ...meal, drama: points + 8, caption: (name) => msg("tv.replay.reversal", { name }) };
  return world.spiders.some(({ id }) => id === event.prey)
    ? { ...meal, drama: points + 3, caption: (name) => msg("tv.replay.rival", { name }) }
    : { ...meal, drama: points, caption: (name) => msg("tv.replay.meal", { name, points }) };
}

/** Keeps the last few seconds of a match, and from them the best moment so far. */
export class Recorder {
  private takes: Take[] = [];
  private game: Game | null = null;
  private tailTicks = 0;
  private earlier: Clip[] = [];

  constructor(public best: Clip | null) {}

  /** The clip to replay now, if any. The podium goes through the Cup's rounds, the latest first. */
  clipFor(display: Display): Clip | null {
    if (!("lingered" in display) || display.lingered < 1) return null;
    const isPodium = display.screen === "podium";
    const since = (isPodium ? display.cup : display)?.startedAt ?? Infinity;
    const clips = [...this.earlier, ...(this.best ? [this.best] : [])].filter(({ match }) => match >= since).reverse();
    return clips[isPodium ? Math.floor(display.shownMs / PODIUM_REPLAY_MS) % clips.length : 0] ?? null;
  }

  /** Call after each tick. */
  follow(played: Played, nameOf: (player: PlayerId) => string): void {
    const { game, match, inputs, events } = played;
    if (!match) return;
    if (game !== this.game) {
      this.game = game;
      this.takes = [];
      this.tailTicks = 0;
    }
    if (this.best && this.best.match !== match.startedAt) {
      this.earlier = [...this.earlier, this.best].slice(-MATCHES_KEPT);
      this.best = null;
    }
    lastOf(this.takes)?.inputs.push(inputs);
    if (this.best && this.tailTicks-- > 0) this.best = { ...this.best, inputs: [...this.best.inputs, inputs] };
    for (const event of events) {
      const highlight = highlightIn(match.start.mode, played, event);
      const [first] = this.takes;
      if (!highlight || !first || highlight.drama < (this.best?.drama ?? 0)) continue;
      this.best = {
        ...highlight,
        match: match.startedAt,
        start: { mode: match.start.mode, options: match.start.options },
        caption: highlight.caption(nameOf(highlight.player)),
        saved: first.saved,
        inputs: this.takes.flatMap((take) => take.inputs),
      };
      this.tailTicks = TAIL_TICKS;
    }
    if ((lastOf(this.takes)?.inputs.length ?? TAKE_TICKS) >= TAKE_TICKS)
      this.takes = [...this.takes, { saved: saveWorld(game.world), inputs: [] }].slice(-TAKES_KEPT);
  }
}

/** Plays a clip over and over, by simulating it again. */
export class Replay implements Sideshow {
  game: Game;
  /** It takes in the player's start and the moment itself. A moving camera would make a browser rebuild its layers in every frame. */
  readonly shot: Pick<Staging, "centre" | "zoom">;
  private played = 0;

  constructor(readonly clip: Clip) {
    this.game = restoreGame(contentOf(clip.start), clip.saved);
    const { world } = this.game;
    const start = findSpider(world, clip.player)?.position ?? clip.at;
    const box = boxAround(start, clip.at, SHOT.margin * heightOf(world.field));
    const fit = Math.min(widthOf(world.field) / widthOf(box), heightOf(world.field) / heightOf(box));
    this.shot = { centre: centreOf(box), zoom: clamp(fit, 1, SHOT.mostZoom) };
  }

  get start(): Sideshow["start"] {
    return this.clip.start;
  }

  tick(): GameEvent[] {
    const inputs = this.clip.inputs[this.played++];
    if (inputs) return step(this.game, inputs);
    this.game = restoreGame(contentOf(this.start), this.clip.saved);
    this.played = 0;
    return [];
  }
}

/** A mode's demonstration, played once. */
export class Enactment implements Sideshow {
  readonly game: Game;
  readonly start: Sideshow["start"];
  readonly staging: Staging;
  /** The actor whose thumbs are shown. */
  readonly lead: Actor;
  private readonly actors: readonly Actor[];

  constructor(id: ModeId) {
    const { demonstration, options } = modeOf(id);
    const { teams, seed, options: chosen = {} } = demonstration;
    const players = teams.map((team, seat) => ({ id: (-1 - seat) as PlayerId, team: team as TeamId, assisted: false }));
    const settled = options.settle(chosen, plainOccasion(modeOf(id), teams.length));
    this.start = { mode: id, options: settled };
    this.game = createMatch({ ...this.start, seed, casting: false, players });
    const [lead, ...others] = this.game.world.spiders.map((spider) => new Actor(spider));
    if (!lead) throw new Error(`The demonstration of ${id} has no actors`);
    this.lead = lead;
    this.actors = [lead, ...others];
    this.staging = demonstration.stage(this.game, [lead, ...others]);
  }

  tick(): GameEvent[] {
    for (const script of this.staging.scripts) script.next();
    return step(this.game, { commands: this.actors.map(({ spider, command }) => [spider.player, command]) });
  }
}

/** Bots playing one match after another. */
export class WarmUp implements Sideshow {
  private match: ReturnType<typeof withBots>;

  constructor(readonly start: MatchStart) {
    this.match = withBots(start);
  }

  get game(): Game {
    return this.match.game;
  }

  tick(): GameEvent[] {
    const { outcome, setup } = this.game.world;
    if (outcome) this.match = withBots({ ...this.start, seed: setup.seed + 1 });
    const { game, bots } = this.match;
    return step(game, { commands: bots.map(({ id, bot }) => [id, bot.command(game)]) });
  }
}

function withBots(start: MatchStart) {
  const bots = start.players.map(({ id }, seat) => ({
    id,
    bot: modeOf(start.mode).bot(id, SKILLS.hard, createRandom(start.seed + seat), seat),
  }));
  return { game: createMatch(start), bots };
}
