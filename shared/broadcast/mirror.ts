import * as v from "valibot";
import { contentFor } from "../content/catalogue.ts";
import { sumOf } from "../math/scalar.ts";
import { lobbyRules } from "../modes/lobby/lobby.ts";
import { contentOf } from "../modes/match-start.ts";
import type { Display } from "../party/display.ts";
import type { Clip } from "../party/sideshows.ts";
import type { Moved } from "../party/source.ts";
import { limits } from "../protocol/limits.ts";
import type { Piece } from "../protocol/watching.ts";
import type { Game } from "../sim/game.ts";
import { findSpider } from "../sim/lookup.ts";
import { hashWorld, unpackWorld } from "../sim/snapshot.ts";
import { step } from "../sim/step.ts";
import { ticks } from "../sim/tuning.ts";
import { type Packet, readKeyframe, readPacket, unpackClip, unpackInputs } from "./packets.ts";
import { Joiner, MOST_SLICES, SLICE_BYTES } from "./pieces.ts";
import { displayOf, hasOwnOptions, Shown } from "./shown.ts";

/** A screen that is farther behind than this starts again from a keyframe. */
const MOST_WAITING_TICKS = ticks(5);
const MOST_WAITING_LENGTH = 2 * MOST_SLICES * SLICE_BYTES;

interface WaitingTick {
  readonly serial: number;
  readonly inputs: Packet["ticks"][number];
  /** These two are on its packet's last tick. */
  readonly packet: Packet | null;
  readonly length: number;
}

interface Picture {
  readonly shown: Shown;
  readonly game: Game;
  readonly clip: Clip | null;
}

/** A screen's copy of what the host shows. Its methods throw for data that no host of ours would send. */
export class Mirror {
  /** Of the tick that it shows. It is null while it needs a keyframe, and the last picture then stays. */
  serial: number | null = null;
  /** How many of the host's hashes its world has had, and has not. */
  readonly hashes = { same: 0, different: 0 };
  /** The host's build, if that is not this one. */
  otherBuild: string | null = null;
  private picture: Picture | null = null;
  private waiting: WaitingTick[] = [];
  private readonly packets = new Joiner();
  private readonly keyframes = new Joiner();

  constructor(private readonly build: string) {}

  get ticksWaiting(): number {
    return this.serial === null ? 0 : this.waiting.length;
  }

  get clip(): Clip | null {
    return this.picture?.clip ?? null;
  }

  describe(): Display | null {
    return this.picture && displayOf(this.picture.shown, this.picture.game);
  }

  loseStep(): void {
    this.serial = null;
    this.waiting = [];
  }

  receiveKeyframe(piece: Piece): void {
    // All that follows a keyframe is sent after its first piece.
    if (typeof piece === "string" || piece[0] === 0) this.loseStep();
    const text = this.keyframes.add(piece);
    if (text === null) return;
    const keyframe = readKeyframe(text, this.build);
    this.otherBuild = "build" in keyframe ? keyframe.build : null;
    if ("build" in keyframe) return;
    this.picture = changed(null, keyframe);
    this.serial = keyframe.serial;
    this.waiting = this.waiting.filter(({ serial }) => serial > keyframe.serial);
  }

  receive(piece: Piece): void {
    const text = this.otherBuild === null ? this.packets.add(piece) : null;
    if (text === null) return;
    const packet = readPacket(text);
    for (const [index, inputs] of packet.ticks.entries()) {
      const serial = packet.serial - packet.ticks.length + 1 + index;
      const isLast = serial === packet.serial;
      if (serial > (this.serial ?? -1))
        this.waiting.push({ serial, inputs, packet: isLast ? packet : null, length: isLast ? text.length : 0 });
    }
    if (this.waiting.length > MOST_WAITING_TICKS) this.loseStep();
    if (sumOf(this.waiting, ({ length }) => length) > MOST_WAITING_LENGTH) throw new Error("Too much has come at once");
  }

  /** Plays the next tick that is waiting. */
  tick(): Moved | null {
    const { picture, serial } = this;
    const next = serial === null ? undefined : this.waiting.shift();
    if (!next || !picture) return null;
    if (next.serial - 1 !== serial) {
      this.loseStep();
      return null;
    }
    const { game, shown } = picture;
    const { inputs, packet } = next;
    const events =
      inputs &&
      step(
        game,
        unpackInputs(inputs, (player) => findSpider(game.world, player)?.command),
      );
    if (game.world.spiders.length > limits.players) throw new Error("Too many spiders have joined");
    this.serial = next.serial;
    if (packet) this.picture = changed(picture, packet);
    if (packet?.hash !== undefined) this.compare(packet.hash, game);
    return events && { game, events, mode: shown.screen === "lobby" ? null : shown.mode };
  }

  private compare(hash: string, { world }: Game): void {
    const isSame = hash === hashWorld(world);
    this.hashes[isSame ? "same" : "different"]++;
    if (!isSame) this.loseStep();
  }
}

function changed(picture: Picture | null, { shown: changes, world, clip }: Packet): Picture {
  const shown =
    picture && !changes
      ? picture.shown
      : v.parse(Shown, changes?.screen ? changes : { ...picture?.shown, ...changes }, { abortEarly: true });
  const settings = [shown, ...(shown.screen === "lobby" && shown.warmUp ? [shown.warmUp] : [])];
  if ((changes?.options || changes?.mode || changes?.warmUp) && !settings.every(hasOwnOptions))
    throw new Error("These options are not the mode's");
  const game = world ? { world: unpackWorld(world), content: contentShown(shown), events: [] } : picture?.game;
  if (!game) throw new Error("A keyframe has no world");
  return { shown, game, clip: clip === undefined ? (picture?.clip ?? null) : clip && unpackClip(clip) };
}

const contentShown = (shown: Shown): Game["content"] =>
  shown.screen === "lobby" ? contentFor(lobbyRules) : contentOf(shown);
