/** Takes the browser's `crypto`. Its `randomUUID` is no use, because phones have no secure context. */
export function makeSecret(source: { getRandomValues(array: Uint8Array<ArrayBuffer>): Uint8Array }): string {
  return Array.from(source.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const isSecret = (value: unknown): value is string => typeof value === "string" && /^[0-9a-f]{32}$/.test(value);
