import { lastOf } from "../../shared/math/scalar.ts";
import type { Vec } from "../../shared/math/vec.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { restoreGame, saveWorld } from "../../shared/sim/snapshot.ts";
import { type Commands, step } from "../../shared/sim/step.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { hostingOf } from "../modes/hostings.ts";

/** A saved world, and the commands that followed it. */
interface Take {
  readonly saved: string;
  readonly commands: Commands[];
}

export interface Highlight {
  readonly player: PlayerId;
  /** Follows the player's name. */
  readonly deed: string;
  readonly drama: number;
  /** Where to look, if that is not at the player. */
  readonly at?: Vec;
}

export interface Clip extends Take, Highlight {}

const TAKE_TICKS = ticks(2);
/** So a clip starts 2 to 4 s before its highlight. */
const TAKES_KEPT = 2;
const TAIL_TICKS = ticks(2);

function highlightIn({ world, content }: Game, events: readonly GameEvent[], event: GameEvent): Highlight | null {
  if (event.type === "happened") {
    const highlight = hostingOf(content.mode).happenings?.[event.what]?.highlight;
    return highlight && event.player !== null
      ? { ...highlight, at: event.at, player: event.player, drama: highlight.drama * event.amount }
      : null;
  }
  if (event.type === "banked" && event.by !== null)
    return { player: event.by, deed: `banks ${event.points}`, drama: event.points / 2 };
  const eater = event.type === "ate" && world.spiders.find(({ id }) => id === event.eater);
  if (!eater) return null;
  const gain = events.find((other) => other.type === "points" && other.creature === eater.id);
  const points = gain?.type === "points" ? gain.change : 0;
  if (event.reversed) return { player: eater.player, deed: "turns the tables", drama: 8 + points };
  const isRival = world.spiders.some(({ id }) => id === event.prey);
  return {
    player: eater.player,
    deed: isRival ? "eats a rival" : `gobbles ${points}`,
    drama: points + (isRival ? 3 : 0),
  };
}

/** Keeps the last few seconds of a match, and from them the best moment so far. */
export class Recorder {
  best: Clip | null = null;
  private takes: Take[] = [];
  private tailTicks = 0;
  private spiders = 0;

  /** Call before each step. */
  record({ world }: Game, commands: Commands): void {
    // Joining is not a command, so no take can play across it.
    if (world.spiders.length !== this.spiders) {
      this.takes = [];
      this.tailTicks = 0;
      this.spiders = world.spiders.length;
    }
    if ((lastOf(this.takes)?.commands.length ?? TAKE_TICKS) >= TAKE_TICKS) {
      this.takes = [...this.takes, { saved: saveWorld(world), commands: [] }].slice(-TAKES_KEPT);
    }
    lastOf(this.takes)?.commands.push(commands);
    if (this.tailTicks-- > 0) this.best?.commands.push(commands);
  }

  /** Call after each step. */
  judge(game: Game, events: readonly GameEvent[]): void {
    for (const event of events) {
      const highlight = highlightIn(game, events, event);
      const saved = this.takes[0]?.saved;
      if (!highlight || !saved || highlight.drama < (this.best?.drama ?? 0)) continue;
      this.best = { ...highlight, saved, commands: this.takes.flatMap(({ commands }) => commands) };
      this.tailTicks = TAIL_TICKS;
    }
  }
}

/** Plays a clip over and over, by simulating it again. */
export class Replay {
  game: Game;
  private played = 0;

  constructor(
    readonly clip: Clip,
    private readonly content: Game["content"],
  ) {
    this.game = restoreGame(content, clip.saved);
  }

  tick(): GameEvent[] {
    const commands = this.clip.commands[this.played++];
    if (commands) return step(this.game, commands);
    this.game = restoreGame(this.content, this.clip.saved);
    this.played = 0;
    return [];
  }
}
