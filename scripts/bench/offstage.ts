import type { Surroundings } from "../../host/party/party.ts";

/** What a party needs where there is no page. */
export function offstage(now: () => number): Surroundings {
  const items = new Map<string, string>();
  return {
    now,
    shelf: () => ({ getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) }),
  };
}
