import type { KeyValueStorage } from "../../shared/protocol/stored.ts";

/** A browser's storage, where there is no page. */
export function memoryStorage(): KeyValueStorage & { readonly items: Map<string, string> } {
  const items = new Map<string, string>();
  return { items, getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) };
}
