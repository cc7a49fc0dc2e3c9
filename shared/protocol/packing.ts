import type { Command } from "./command.ts";
import { STICK_STEPS } from "./limits.ts";
import type { PackedCommand } from "./messages.ts";

/** It never gives -0, which JSON cannot carry. */
const toSteps = (tilt: number): number => Math.round(tilt * STICK_STEPS) + 0;

export const packCommand = ({ x, y, presses, releases, cancels }: Command, sentAt: number): PackedCommand => [
  toSteps(x),
  toSteps(y),
  presses,
  releases,
  cancels,
  sentAt,
];

export const unpackCommand = ([x, y, presses, releases, cancels]: PackedCommand): Command => ({
  x: x / STICK_STEPS,
  y: y / STICK_STEPS,
  presses,
  releases,
  cancels,
});
