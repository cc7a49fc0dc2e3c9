import { LRUCache } from "lru-cache";

/** `taken` is another host's code. `crowded` means that too many codes of its length are in use. */
export type Claim = "granted" | "taken" | "crowded";

/** Which code belongs to which host. An entry that is not claimed again in time expires. */
export interface Directory {
  /** Both of these reject when the answer cannot be known. */
  hostOf(code: string): Promise<string | null>;
  /** Renews the host's own code, or takes a free one while fewer than `mostOfLength` as long are in use. */
  claim(code: string, hostId: string, forMs: number, mostOfLength: number): Promise<Claim>;
}

/** For a relay on its own. */
export function directoryInMemory(mostRooms: number): Directory {
  const hosts = new LRUCache<string, string>({ max: 2 * mostRooms });
  return {
    hostOf: async (code) => hosts.get(code) ?? null,
    async claim(code, hostId, forMs, mostOfLength) {
      const holder = hosts.get(code);
      if (holder === undefined) {
        if ([...hosts.keys()].filter(({ length }) => length === code.length).length >= mostOfLength) return "crowded";
      } else if (holder !== hostId) return "taken";
      hosts.set(code, hostId, { ttl: forMs });
      return "granted";
    },
  };
}
