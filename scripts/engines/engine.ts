import type { Vec } from "../../shared/math/vec.ts";
import type { Keep } from "../support/closing.ts";
import type { Control } from "../support/phone-page.ts";

/** One page in a browser of its own, so that it is never a hidden tab. */
export interface Tab {
  readonly version: string;
  evaluate<Value>(expression: string): Promise<Value>;
  screenshot(): Promise<Uint8Array>;
  press(control: Control, at: Vec): Promise<void>;
  moveStick(to: Vec): Promise<void>;
  release(control: Control): Promise<void>;
}

export interface Visit {
  readonly url: string;
  readonly size: { readonly width: number; readonly height: number };
  /** A loopback port that refuses everything. As a proxy it ends the browser's own background connections. */
  readonly deadEnd: number;
}

export interface Engine {
  readonly name: string;
  /** How its driver works the two controls. */
  readonly input: string;
  /** The name by which it reaches loopback. */
  readonly hostName: string;
  open(visit: Visit, keep: Keep): Promise<Tab>;
}
