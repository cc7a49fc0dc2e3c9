/** Far deeper than any message. Socket.IO's encoder, and whatever walks a value, would overflow the stack on one. */
const MOST_DEPTH = 32;

/** Socket.IO also delivers callbacks and binary data. */
export function isPlainJson(value: unknown, depthLeft = MOST_DEPTH): boolean {
  if (typeof value === "function" || ArrayBuffer.isView(value)) return false;
  if (typeof value !== "object" || value === null) return true;
  return depthLeft > 0 && Object.values(value).every((part) => isPlainJson(part, depthLeft - 1));
}
