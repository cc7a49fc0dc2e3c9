import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import { LRUCache } from "lru-cache";
import proxyaddr from "proxy-addr";

const MINUTE_MS = 60_000;
const VISITORS_KEPT = 20_000;

/** Where a request came from. Only the nearest proxy is believed, because a client can write the rest. */
export function addressOf(request: IncomingMessage, trustProxy: boolean): string {
  const claimed = proxyaddr(request, (_address, hop) => trustProxy && hop === 0);
  return ipaddr.process(ipaddr.isValid(claimed) ? claimed : (request.socket.remoteAddress ?? "::")).toString();
}

/** What one address has done in this minute. */
export interface Visitor {
  /** A set, so that a phone which keeps trying its own room has made one guess. */
  readonly wrongCodes: Set<string>;
  roomsOpened: number;
}

export class Visitors {
  private readonly recent = new LRUCache<string, Visitor>({ max: VISITORS_KEPT, ttl: MINUTE_MS });

  at(address: string): Visitor {
    const parsed = ipaddr.parse(address);
    // One IPv6 household has a whole /64 to choose from.
    const key = parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : address;
    const known = this.recent.get(key);
    if (known) return known;
    const visitor = { wrongCodes: new Set<string>(), roomsOpened: 0 };
    this.recent.set(key, visitor);
    return visitor;
  }
}
