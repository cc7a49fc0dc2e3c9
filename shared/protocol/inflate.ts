import { Inflate } from "fflate";

/** Deflate expands at most about a thousandfold, so this much cannot take long or fill the memory. */
const STEP_BYTES = 1024;

/** Null as soon as it would be more than `mostBytes`. Throws for data that is damaged or cut short. */
export function inflateWithin(deflated: Uint8Array, mostBytes: number): Uint8Array | null {
  const bytes = new Uint8Array(mostBytes);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    if (length + chunk.length <= mostBytes) bytes.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < deflated.length && length <= mostBytes; at += STEP_BYTES)
    inflater.push(deflated.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= deflated.length);
  return length <= mostBytes ? bytes.subarray(0, length) : null;
}
