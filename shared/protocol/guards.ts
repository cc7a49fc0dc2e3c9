// Checks for what a phone reads. Valibot checks everything else, but it would be 2 KB of a phone's download.

export type Guard<T> = (value: unknown) => value is T;

/** The type that a guard lets through. */
export type Guarded<Check> = Check extends Guard<infer T> ? T : never;

export const isString = (value: unknown): value is string => typeof value === "string";

export const isBoolean = (value: unknown): value is boolean => typeof value === "boolean";

export const isNumber = (value: unknown): value is number => Number.isFinite(value);

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;

export const oneOf =
  <const T>(...allowed: readonly T[]) =>
  (value: unknown): value is T =>
    allowed.includes(value as T);

export const either =
  <Checks extends Guard<unknown>[]>(...checks: Checks) =>
  (value: unknown): value is Guarded<Checks[number]> =>
    checks.some((check) => check(value));

export const orNull = <T>(check: Guard<T>): Guard<T | null> => either(check, oneOf(null));

export const optional = <T>(check: Guard<T>): Guard<T | undefined> => either(check, oneOf(undefined));

export const listOf =
  <T>(check: Guard<T>) =>
  (value: unknown): value is T[] =>
    Array.isArray(value) && value.every(check);

/** Entries that it does not name are let through. */
export const objectWith =
  <Checks extends Record<string, Guard<unknown>>>(checks: Checks) =>
  (value: unknown): value is { [Name in keyof Checks]: Guarded<Checks[Name]> } =>
    typeof value === "object" &&
    value !== null &&
    Object.entries(checks).every(([name, check]) => check(Reflect.get(value, name)));
