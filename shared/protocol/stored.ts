import * as v from "valibot";
import { isNumber } from "./guards.ts";

/** The part of the browser's `Storage` that is used here. */
export interface KeyValueStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

export interface Stored<T> {
  read(): T;
  /** The value is turned into text at once. `schedule` may put off storing that text, which takes as long again. */
  write(value: T, schedule?: Schedule): void;
}

export type Schedule = (work: () => void) => void;

interface Format<T> {
  readonly key: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  /** For each version that was released before, a schema that turns it into this one. */
  readonly earlier?: Readonly<Record<number, v.GenericSchema<unknown, T>>>;
}

/** A small, versioned value that a schema checks. What is missing or unreadable gives the fallback. */
export function stored<T>(storage: () => KeyValueStorage, format: Format<T>, fallback: () => T): Stored<T> {
  const schemas: Format<T>["earlier"] = { ...format.earlier, [format.version]: format.schema };
  return storedBy(storage, format, (version, value) => v.parse(schemas[version] ?? v.never(), value), fallback);
}

/**
 * The same with no schema library, for phones. Whatever `parse` throws for gives the fallback.
 * `storage` is a function because a browser that blocks storage throws on merely naming it.
 */
export function storedBy<T>(
  storage: () => KeyValueStorage,
  format: Pick<Format<T>, "key" | "version">,
  parse: (version: number, value: unknown) => T,
  fallback: () => T,
): Stored<T> {
  const key = `silkparty.${format.key}`;
  return {
    read() {
      try {
        const { version, value } = JSON.parse(storage().getItem(key) ?? "");
        return isNumber(version) ? parse(version, value) : fallback();
      } catch {
        return fallback();
      }
    },
    write(value, schedule = (work) => work()) {
      const text = JSON.stringify({ version: format.version, value });
      schedule(() => {
        try {
          storage().setItem(key, text);
        } catch {
          // Storage is blocked or full. The party goes on; it is just not remembered.
        }
      });
    },
  };
}
