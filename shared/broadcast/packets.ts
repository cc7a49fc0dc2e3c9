// What the host broadcasts, as JSON. A keyframe is a packet with no ticks and everything else.

import * as v from "valibot";
import { listOf } from "../content/data-file.ts";
import { rowsOfTable, tableOf } from "../content/table-schema.ts";
import type { Clip } from "../party/sideshows.ts";
import { type Command, IDLE_COMMAND } from "../protocol/command.ts";
import { limits } from "../protocol/limits.ts";
import { Count, PackedCommand } from "../protocol/messages.ts";
import { packCommand, unpackCommand } from "../protocol/packing.ts";
import { isPlainJson } from "../protocol/plain-json.ts";
import type { PlayerId } from "../sim/ids.ts";
import type { PackedWorld } from "../sim/snapshot.ts";
import type { Change, Inputs } from "../sim/step.ts";
import { ticks, tuning } from "../sim/tuning.ts";
import { hasOwnOptions, Id, Player, Point, Said, setting, Team } from "./shown.ts";

/** These are several times what any game has. */
const MOST_OF_A_KIND = 4000;
const MOST_TICKS = ticks(20);
const FARTHEST = 2 * tuning.field.width * tuning.field.maxGrowth;

const ChangeSchema: v.GenericSchema<unknown, Change> = v.variant("type", [
  v.object({ type: v.literal("join"), player: Player }),
  v.object({ type: v.literal("leave"), player: Id }),
  v.object({ type: v.literal("recolour"), player: Id, team: Team }),
  v.object({ type: v.literal("set-assist"), player: Id, assisted: v.boolean() }),
  v.object({ type: v.literal("set-delay"), player: Id, ticks: Count }),
  v.object({ type: v.literal("set-casting"), casting: v.boolean() }),
]);

const [x, y, presses, releases, cancels] = PackedCommand.items;
/** The button's counts are left out unless they have changed. */
const Move = v.union([v.strictTuple([Id, x, y]), v.strictTuple([Id, x, y, presses, releases, cancels])]);

const PackedInputs = v.tuple([listOf(Move, limits.players), v.optional(listOf(ChangeSchema, 5 * limits.players))]);
export type PackedInputs = v.InferOutput<typeof PackedInputs>;

/** Gives each player's command from before the tick. */
type Previous = (player: PlayerId) => Command | undefined;

export function packInputs({ commands = [], changes = [] }: Inputs, previous: Previous): PackedInputs {
  const moves = Array.from(commands, ([player, command]): v.InferOutput<typeof Move> => {
    const [x, y, presses, releases, cancels] = packCommand(command, 0);
    const last = previous(player);
    const isSteering = last?.presses === presses && last.releases === releases && last.cancels === cancels;
    return isSteering ? [player, x, y] : [player, x, y, presses, releases, cancels];
  });
  // JSON would write a missing second entry as null.
  return (changes.length > 0 ? [moves, [...changes]] : [moves]) as PackedInputs;
}

export function unpackInputs([moves, changes = []]: PackedInputs, previous: Previous): Inputs {
  const commands = moves.map(([player, x, y, ...counts]) => {
    const last = previous(player) ?? IDLE_COMMAND;
    const [presses = last.presses, releases = last.releases, cancels = last.cancels] = counts;
    return [player, unpackCommand([x, y, presses, releases, cancels, 0])] as const;
  });
  return { commands, changes };
}

const coordinate = v.pipe(v.number(), v.minValue(-FARTHEST), v.maxValue(FARTHEST));
const Box = v.object({ left: coordinate, top: coordinate, right: coordinate, bottom: coordinate });
const NearbyPoint = v.object({ x: coordinate, y: coordinate });
const Body = v.object({ position: NearbyPoint });

/** The sizes that decide how much work a tick and a frame are. Whatever else is wrong makes `step` throw. */
const WorldOutline = v.object({
  field: Box,
  web: v.object({
    frame: Box,
    knots: v.pipe(rowsOfTable(MOST_OF_A_KIND), v.array(NearbyPoint)),
    strands: tableOf(MOST_OF_A_KIND),
  }),
  spiders: listOf(Body, limits.players),
  bugs: listOf(Body, MOST_OF_A_KIND),
  tables: v.record(v.string(), tableOf(5 * MOST_OF_A_KIND)),
  entries: v.record(v.string(), listOf(v.unknown(), MOST_OF_A_KIND)),
  tick: Count,
});

/** It is not rebuilt, because its hash depends on the order of its fields. */
const World = v.custom<PackedWorld>(
  (world) => v.is(WorldOutline, world),
  "A world is past a limit, or has parts missing",
);

const PackedClip = v.object({
  match: v.number(),
  drama: v.number(),
  start: v.pipe(
    v.object(setting),
    v.check((start) => hasOwnOptions(start)),
  ),
  player: Id,
  at: Point,
  caption: Said,
  saved: v.pipe(
    v.string(),
    v.check((saved) => v.is(World, readJson(saved))),
  ),
  inputs: listOf(PackedInputs, MOST_TICKS),
});
type PackedClip = v.InferOutput<typeof PackedClip>;

export const packClip = (clip: Clip): PackedClip => ({
  ...clip,
  inputs: clip.inputs.map((inputs) => packInputs(inputs, () => undefined)),
});

export const unpackClip = (clip: PackedClip): Clip => ({
  ...clip,
  inputs: clip.inputs.map((inputs) => unpackInputs(inputs, () => undefined)),
});

const Packet = v.object({
  /** How many ticks have been broadcast, these included. */
  serial: Count,
  /** Null for a tick in which the world stood still. All that follows holds after the last of them. */
  ticks: listOf(v.nullable(PackedInputs), MOST_TICKS),
  /** The fields that have changed, or all of them if `screen` is among them. */
  shown: v.optional(v.looseObject({})),
  world: v.optional(World),
  clip: v.optional(v.nullable(PackedClip)),
  hash: v.optional(v.string()),
});
export type Packet = v.InferOutput<typeof Packet>;

function readJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!isPlainJson(value)) throw new Error("The data is nested too deeply");
  return value;
}

const FIRST_FAULT = { abortEarly: true };

/** These two throw for whatever is not one. */
export const readPacket = (text: string): Packet => v.parse(Packet, readJson(text), FIRST_FAULT);

/** Another build's is not read any further. */
export function readKeyframe(text: string, ownBuild: string): Packet | { readonly build: string } {
  const keyframe = readJson(text);
  const { build } = v.parse(v.object({ build: v.pipe(v.string(), v.maxLength(400)) }), keyframe);
  return build === ownBuild ? v.parse(Packet, keyframe, FIRST_FAULT) : { build };
}
