import type { Vec } from "../../shared/math/vec.ts";

/** What a gamepad's player is doing, whatever its layout. */
export interface PadState extends Vec {
  readonly isButtonDown: boolean;
  readonly isStartDown: boolean;
  readonly isSelectDown: boolean;
}

interface Layout {
  /** A pad that is not known has neither, because a guess might be a trigger or a stick's click. */
  readonly start?: number;
  readonly select?: number;
  dPad(pad: Gamepad): Vec;
}

const FACE_BUTTONS = [0, 1, 2, 3];
const HAT_AXIS = 9;
/** A hat reports its eight ways on one axis, from -1 for up and then clockwise, and is past 1 at rest. */
const HAT_WAYS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

const isDown = ({ buttons }: Gamepad, button = -1): boolean => buttons[button]?.pressed ?? false;

const onButtons = (pad: Gamepad): Vec => ({
  x: Number(isDown(pad, 15)) - Number(isDown(pad, 14)),
  y: Number(isDown(pad, 13)) - Number(isDown(pad, 12)),
});

const onLastTwoAxes = ({ axes }: Gamepad): Vec => ({ x: axes[6] ?? 0, y: axes[7] ?? 0 });

function onHat({ axes }: Gamepad): Vec {
  const way = ((axes[HAT_AXIS] ?? 0) + 1) * 3.5;
  // An axis that has not reported yet is at 0, which is between two ways.
  const [x, y] = (Math.abs(way - Math.round(way)) < 0.1 && HAT_WAYS[Math.round(way)]) || [0, 0];
  return { x, y };
}

function layoutOf({ mapping, axes, buttons }: Gamepad): Layout {
  if (mapping === "standard") return { start: 9, select: 8, dPad: onButtons };
  // This is how Linux shows an Xbox pad, and the many that copy it.
  if (axes.length === 8 && buttons.length === 11) return { start: 7, select: 6, dPad: onLastTwoAxes };
  return { dPad: axes.length === 8 ? onLastTwoAxes : onHat };
}

export function readPad(pad: Gamepad): PadState {
  const { start, select, dPad } = layoutOf(pad);
  const { x, y } = dPad(pad);
  return {
    x: x || (pad.axes[0] ?? 0),
    y: y || (pad.axes[1] ?? 0),
    isButtonDown: FACE_BUTTONS.some((button) => isDown(pad, button)),
    isStartDown: isDown(pad, start),
    isSelectDown: isDown(pad, select),
  };
}
