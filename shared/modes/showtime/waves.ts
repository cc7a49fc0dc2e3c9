import type { Easing } from "../../math/easing.ts";
import { lookUp } from "../../sim/lookup.ts";
import type { showTuning } from "./tuning.ts";

export type WaveBugKind = keyof typeof showTuning.waveBugs;
export type Attack = keyof typeof showTuning.warningSeconds;

/** A tween, with an easing for each axis. One that goes nowhere is a pause. */
export interface Move {
  readonly by: readonly [x: number, y: number];
  readonly seconds: number;
  readonly ease: readonly [x: Easing, y: Easing];
  /** Each attack comes at its share of the move, so 0 is between this move and the last. */
  readonly attacks?: readonly (readonly [share: number, attack: Attack])[];
}

export interface Wave {
  readonly id: string;
  readonly kind: WaveBugKind;
  /** What its leader does when the rider presses the button. */
  readonly attack: Attack;
  /** How many follow the leader, for a lone player. */
  readonly count: number;
  /** Each bug sets off this long after the one before. */
  readonly gapSeconds: number;
  /** What its bugs do once nobody leads them. The moves are mirrored when the star is to their left. */
  readonly moves: readonly Move[];
}

export const STRAIGHT = ["steady", "steady"] as const;
export const X_FIRST = ["early", "late"] as const;
export const Y_FIRST = ["late", "early"] as const;
const GENTLY = ["smooth", "smooth"] as const;
const SWAYING = ["smooth", "steady"] as const;

const move = (by: Move["by"], seconds: number, ease: Move["ease"], ...attacks: NonNullable<Move["attacks"]>): Move => ({
  by,
  seconds,
  ease,
  attacks,
});
const pause = (seconds: number, ...attacks: NonNullable<Move["attacks"]>): Move =>
  move([0, 0], seconds, STRAIGHT, ...attacks);

export const WAVES: readonly Wave[] = [
  {
    id: "conga",
    kind: "gnat",
    attack: "aimed",
    count: 12,
    gapSeconds: 0.35,
    moves: [move([260, 270], 2, SWAYING), move([-260, 270], 2, SWAYING), move([260, 300], 2, SWAYING)],
  },
  {
    id: "curtain",
    kind: "gnat",
    attack: "aimed",
    count: 10,
    gapSeconds: 0.1,
    moves: [move([0, 220], 1.5, Y_FIRST), pause(1.5), move([0, 620], 3.5, X_FIRST)],
  },
  {
    id: "swoop",
    kind: "wasp",
    attack: "aimed",
    count: 6,
    gapSeconds: 0.55,
    moves: [move([400, 380], 2.8, Y_FIRST, [0.55, "aimed"]), move([400, -420], 2.8, X_FIRST, [0.1, "aimed"])],
  },
  {
    id: "chorus",
    kind: "wasp",
    attack: "aimed",
    count: 4,
    gapSeconds: 0.2,
    moves: [
      move([0, 170], 1.2, GENTLY),
      move([300, 0], 2.2, GENTLY, [0, "aimed"], [0.6, "aimed"]),
      move([-300, 0], 2.2, GENTLY, [0.5, "aimed"]),
      move([0, -210], 1.2, GENTLY),
    ],
  },
  {
    id: "zigzag",
    kind: "wasp",
    attack: "aimed",
    count: 6,
    gapSeconds: 0.6,
    moves: [
      move([380, 200], 1.8, STRAIGHT),
      move([-380, 200], 1.8, STRAIGHT, [0, "aimed"]),
      move([380, 440], 2.8, STRAIGHT, [0, "aimed"]),
    ],
  },
  {
    id: "tuba",
    kind: "beetle",
    attack: "fan",
    count: 3,
    gapSeconds: 0.5,
    moves: [move([0, 200], 1.6, Y_FIRST), pause(3.4, [0, "fan"], [0.6, "fan"]), move([360, -250], 2.4, X_FIRST)],
  },
  {
    id: "firework",
    kind: "beetle",
    attack: "ring",
    count: 2,
    gapSeconds: 0.9,
    moves: [move([300, 300], 2.2, Y_FIRST), pause(3.4, [0, "ring"], [0.7, "ring"]), move([-300, -350], 2.2, X_FIRST)],
  },
  {
    id: "nursery",
    kind: "spawner",
    attack: "hatch",
    count: 2,
    gapSeconds: 0.9,
    moves: [
      move([0, 150], 1.5, GENTLY),
      move([460, 40], 5.5, SWAYING, [0, "hatch"], [0.45, "hatch"], [0.9, "hatch"]),
      move([0, -240], 1.5, GENTLY),
    ],
  },
  {
    id: "limelight",
    kind: "zapper",
    attack: "beam",
    count: 3,
    gapSeconds: 0.4,
    moves: [
      move([0, 120], 1, GENTLY),
      pause(2.1, [0.6, "beam"]),
      move([220, 0], 0.9, GENTLY),
      pause(2.1, [0.6, "beam"]),
      move([0, -170], 1, GENTLY),
    ],
  },
];

/** A spawner lets these out. No sac holds them. */
export const HATCHLINGS: Wave = {
  id: "hatchlings",
  kind: "gnat",
  attack: "aimed",
  count: 2,
  gapSeconds: 0,
  moves: [move([160, 800], 4.5, X_FIRST, [0.25, "aimed"])],
};

const BY_ID = new Map([...WAVES, HATCHLINGS].map((wave) => [wave.id, wave]));

export const waveNamed = (id: string): Wave => lookUp(BY_ID, id, "wave");
