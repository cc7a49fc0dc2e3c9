import type { Clip } from "../party/sideshows.ts";
import type { PartySource } from "../party/source.ts";
import type { Played } from "../party/tick.ts";
import type { Command } from "../protocol/command.ts";
import type { HostToRelay, Piece } from "../protocol/watching.ts";
import type { PlayerId } from "../sim/ids.ts";
import { hashWorld, packWorld } from "../sim/snapshot.ts";
import { ticks } from "../sim/tuning.ts";
import type { World } from "../sim/world.ts";
import { type Packet, packClip, packInputs } from "./packets.ts";
import { piecesOf } from "./pieces.ts";
import { fieldsShownOf } from "./shown.ts";

/** As often as the host's own panels are refreshed. */
const DISPLAY_TICKS = ticks(0.05);
const HASH_TICKS = ticks(2);
/** However many screens ask, and however often, so that none can cost the host much. */
const KEYFRAME_TICKS = ticks(1);
const SLICES_IN_A_FLUSH = 2;

/** What the screens that are in step have been told. */
interface Told {
  readonly world: World;
  readonly clip: Clip | null;
  /** Each as its JSON. */
  readonly fields: ReadonlyMap<string, string>;
  readonly serial: number;
}

/** Pieces in the order in which they have to arrive. */
class Outgoing {
  private readonly texts: Generator<Piece, void>[] = [];

  constructor(private readonly send: (piece: Piece) => void) {}

  get isEmpty(): boolean {
    return this.texts.length === 0;
  }

  add(value: object): void {
    this.texts.push(piecesOf(JSON.stringify(value)));
  }

  flush(mostSlices = SLICES_IN_A_FLUSH): void {
    for (let slices = 0; this.texts[0] && slices < mostSlices; ) {
      const { value } = this.texts[0].next();
      if (value === undefined) this.texts.shift();
      else this.send(value);
      if (typeof value === "object") slices++;
    }
  }
}

/** The host's side of the broadcast. One is made when the first screen comes, so a party with none pays nothing. */
export class Broadcaster {
  /** How many ticks it has followed. */
  serial = 0;
  private ticks: Packet["ticks"] = [];
  private told: Told | null = null;
  private commands = new Map<PlayerId, Command>();
  private hashedAt = 0;
  private readonly packets: Outgoing;
  private keyframe: { readonly serial: number; readonly pieces: Outgoing } | null = null;
  private readonly waiting = new Set<string>();

  constructor(
    private readonly source: Pick<PartySource, "describe" | "clipFor">,
    private readonly build: string,
    private readonly relay: Pick<HostToRelay, "broadcast" | "keyframe">,
  ) {
    this.packets = new Outgoing((piece) => relay.broadcast(piece));
  }

  owesKeyframe(screen: string, isOwed: boolean): void {
    if (isOwed) this.waiting.add(screen);
    else this.waiting.delete(screen);
  }

  /** Call after every tick. A new world is sent whole, so its ticks so far are not. */
  follow(played: Played | null): void {
    const isKnown = played && played.game.world === this.told?.world;
    this.serial++;
    this.ticks.push(isKnown ? packInputs(played.inputs, (player) => this.commands.get(player)) : null);
    if (isKnown) this.noteCommands(played.game.world);
  }

  /** Call after each run of ticks. A keyframe is slow to make, so none is worked on in a task that has a frame to draw. */
  flush({ isDrawing = false } = {}): void {
    if (this.ticks.length > 0) this.pack();
    // The keyframe goes first, because its first piece is what has the relay pass on what follows it.
    if (!isDrawing) this.sendKeyframe();
    this.packets.flush();
  }

  private pack(): void {
    const { serial, told } = this;
    const display = this.source.describe();
    const { world } = display.game;
    const packet: Packet = { serial, ticks: this.ticks };
    this.ticks = [];
    if (told?.world === world && serial < told.serial + DISPLAY_TICKS) {
      this.packets.add(packet);
      return;
    }

    const shown = fieldsShownOf(display);
    const fields = new Map(shown.map(([field, value]) => [field, JSON.stringify(value)]));
    const hasChanged = (field: string): boolean => fields.get(field) !== told?.fields.get(field);
    const clip = this.source.clipFor(display);
    packet.shown = Object.fromEntries(shown.filter(([field]) => hasChanged("screen") || hasChanged(field)));
    if (clip !== told?.clip) packet.clip = clip && packClip(clip);
    if (world !== told?.world) packet.world = packWorld(world);
    else if (serial >= this.hashedAt + HASH_TICKS) {
      packet.hash = hashWorld(world);
      this.hashedAt = serial;
    }
    if (told) this.packets.add(packet);
    this.told = { world, clip, fields, serial };
    this.noteCommands(world);
  }

  /** It has just what the other screens have been told, so the same packets bring all of them up to date. */
  private sendKeyframe(): void {
    const { serial, told, keyframe } = this;
    if (keyframe && !keyframe.pieces.isEmpty) {
      keyframe.pieces.flush();
      return;
    }
    if (!told || this.waiting.size === 0 || (keyframe && serial < keyframe.serial + KEYFRAME_TICKS)) return;
    const screens = [...this.waiting];
    this.waiting.clear();
    const pieces = new Outgoing((piece) => this.relay.keyframe(screens, piece));
    const shown = Object.fromEntries(Array.from(told.fields, ([field, json]) => [field, JSON.parse(json)]));
    const clip = told.clip && packClip(told.clip);
    pieces.add({ build: this.build, serial, ticks: [], shown, world: packWorld(told.world), clip });
    this.keyframe = { serial, pieces };
    // This task has done enough.
    pieces.flush(1);
  }

  private noteCommands({ spiders }: World): void {
    this.commands = new Map(spiders.map(({ player, command }) => [player, command]));
  }
}
