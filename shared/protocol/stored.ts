import * as v from "valibot";

/** The part of the browser's `Storage` that is used here. */
export interface KeyValueStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

const Envelope = v.object({ version: v.number(), value: v.unknown() });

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

/**
 * A small, versioned, validated value. What is missing or unreadable gives the fallback.
 * `storage` is a function because a browser that blocks storage throws on merely naming it.
 */
export function stored<T>(storage: () => KeyValueStorage, format: Format<T>, fallback: () => T): Stored<T> {
  const key = `silkparty.${format.key}`;
  const schemas: Format<T>["earlier"] = { ...format.earlier, [format.version]: format.schema };
  return {
    read() {
      try {
        const { version, value } = v.parse(Envelope, JSON.parse(storage().getItem(key) ?? ""));
        return v.parse(schemas[version] ?? v.never(), value);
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
