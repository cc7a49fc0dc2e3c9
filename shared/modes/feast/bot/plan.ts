import type { Vec } from "../../../math/vec.ts";
import type { Target } from "./jumps.ts";

export type Plan =
  | { readonly kind: "walk"; readonly path: readonly Vec[] }
  /** Aims and lets go, whatever the button does then. A hasty one is a tap, with no look at the preview. */
  | { readonly kind: "jump"; readonly target: Target; readonly hasty: boolean }
  | { readonly kind: "fly"; readonly target: Vec }
  /** The button with a neutral stick. */
  | { readonly kind: "tap" }
  | { readonly kind: "wait" };
