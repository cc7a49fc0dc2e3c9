// Cuts JSON into pieces that fit the message limit, and joins them again.

import { deflateSync, strFromU8, strToU8 } from "fflate";
import { inflateWithin } from "../protocol/inflate.ts";
import type { Piece } from "../protocol/watching.ts";

/** Shorter text is not worth compressing. */
const PLAIN_LENGTH = 1000;
/** Each is compressed on its own. So it fits a message however badly that goes, and takes about a millisecond. */
export const SLICE_BYTES = 24 * 1024;
/** That is 3 MB, and ten times the largest world. */
export const MOST_SLICES = 128;

/** Each piece is compressed only when it is asked for, so that the work can be spread over frames. */
export function* piecesOf(text: string): Generator<Piece, void> {
  if (text.length <= PLAIN_LENGTH) {
    yield text;
    return;
  }
  const bytes = strToU8(text);
  const count = Math.ceil(bytes.length / SLICE_BYTES);
  for (let index = 0; index < count; index++)
    yield [index, count, deflateSync(bytes.subarray(index * SLICE_BYTES, (index + 1) * SLICE_BYTES), { level: 1 })];
}

export class Joiner {
  private bytes = new Uint8Array(0);
  private next = 0;

  /** Gives the text once it is whole. One whose start was missed is skipped. Throws for one that is past a limit. */
  add(piece: Piece): string | null {
    if (typeof piece === "string") return piece;
    const [index, count, deflated] = piece;
    if (count > MOST_SLICES || index >= count) throw new Error(`Piece ${index} of ${count} is past the limit`);
    if (index === 0) this.bytes = new Uint8Array(count * SLICE_BYTES);
    else if (index !== this.next || count * SLICE_BYTES !== this.bytes.length) return null;
    const slice = inflateWithin(new Uint8Array(deflated), SLICE_BYTES);
    if (!slice) throw new Error("A piece inflates past the limit");
    this.bytes.set(slice, index * SLICE_BYTES);
    this.next = (index + 1) % count;
    return this.next > 0 ? null : strFromU8(this.bytes.subarray(0, index * SLICE_BYTES + slice.length));
  }
}
