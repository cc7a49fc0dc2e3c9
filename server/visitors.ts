import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyaddr from "proxy-addr";

/** A zone such as `%br-lan` is no part of the address, and not every one can be parsed. */
const parsed = (address: string): ipaddr.IPv4 | ipaddr.IPv6 => ipaddr.process(address.replace(/%.*/, ""));

/** Where a request came from. Only the nearest proxy is believed, because a client can write the rest. */
export function addressOf(request: IncomingMessage, trustProxy: boolean): string {
  const claimed = proxyaddr(request, (_address, hop) => trustProxy && hop === 0);
  return parsed(ipaddr.isValid(claimed) ? claimed : (request.socket.remoteAddress ?? "::")).toString();
}

/** What an address is counted as. One IPv6 household has a whole /64 to choose from. */
export function householdOf(address: string): string {
  const ip = parsed(address);
  return ip instanceof ipaddr.IPv6 ? ip.parts.slice(0, 4).join(":") : ip.toString();
}

/** How many of something each household holds now. */
export class Holdings {
  private readonly counts = new Map<string, number>();

  of(address: string): number {
    return this.counts.get(householdOf(address)) ?? 0;
  }

  /** Counts one more. Returns how to give it back. */
  take(address: string): () => void {
    const household = householdOf(address);
    const add = (change: number): void => {
      const count = (this.counts.get(household) ?? 0) + change;
      if (count > 0) this.counts.set(household, count);
      else this.counts.delete(household);
    };
    add(1);
    return () => add(-1);
  }
}
