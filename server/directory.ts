import { LRUCache } from "lru-cache";
import { RELAY_LIMITS } from "./limits.ts";

/** Which code belongs to which host. An entry that is not claimed again in time expires. */
export interface Directory {
  /** Both of these reject when the answer cannot be known. */
  hostOf(code: string): Promise<string | null>;
  /** Takes a free code, or renews the host's own. Returns whether it is the host's. */
  claim(code: string, hostId: string, forMs: number): Promise<boolean>;
}

/** For a relay on its own. */
export function directoryInMemory(): Directory {
  const hosts = new LRUCache<string, string>({ max: 2 * RELAY_LIMITS.rooms });
  return {
    hostOf: async (code) => hosts.get(code) ?? null,
    async claim(code, hostId, forMs) {
      if ((hosts.get(code) ?? hostId) !== hostId) return false;
      hosts.set(code, hostId, { ttl: forMs });
      return true;
    },
  };
}
