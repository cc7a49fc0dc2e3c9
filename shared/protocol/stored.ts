import * as v from "valibot";

/** The part of the browser's `Storage` that is used here. */
export interface Shelf {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

export interface Stored<T> {
  read(): T;
  write(value: T): void;
}

/**
 * A small, versioned, validated value. What is missing or unreadable gives the fallback.
 * `shelf` is a function because a browser that blocks storage throws on merely naming it.
 */
export function stored<T>(
  shelf: () => Shelf,
  format: { readonly key: string; readonly version: number; readonly schema: v.GenericSchema<unknown, T> },
  fallback: () => T,
): Stored<T> {
  const key = `silkparty.${format.key}`;
  const envelope = v.object({ version: v.literal(format.version), value: format.schema });
  return {
    read() {
      try {
        return v.parse(envelope, JSON.parse(shelf().getItem(key) ?? "")).value as T;
      } catch {
        return fallback();
      }
    },
    write(value) {
      try {
        shelf().setItem(key, JSON.stringify({ version: format.version, value }));
      } catch {
        // Storage is blocked or full. The party goes on; it is just not remembered.
      }
    },
  };
}
