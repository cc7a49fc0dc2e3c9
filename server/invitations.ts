import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import type { Invitation } from "../shared/protocol/messages.ts";
import { type Interfaces, rankLanAddresses } from "./lan-address.ts";

export interface Listening {
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string | undefined;
}

/** How a host page reached the relay. */
export interface Visit {
  readonly origin: string | undefined;
  readonly remoteAddress: string;
}

export interface Entrance {
  readonly origin: string;
  readonly network: string;
}

export const isAllInterfaces = (host: string): boolean => host === "0.0.0.0" || host === "::";

export const originOf = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** Where phones may find this relay, likeliest first. Empty if it is not on any network. */
export function entrancesTo(
  { host, port, publicUrl }: Listening,
  visit?: Visit,
  interfaces: Interfaces = networkInterfaces(),
): Entrance[] {
  if (publicUrl) return [{ origin: publicUrl, network: "public address" }];
  const own = rankLanAddresses(interfaces)
    .filter(({ address }) => isAllInterfaces(host) || address === host)
    .map(({ address, network }) => ({ origin: originOf(address, port), network }));
  if (!visit?.origin) return own;

  const visited = { origin: visit.origin, network: "this page's address" };
  const remote = visit.remoteAddress;
  const isSameMachine =
    remote.startsWith("127.") ||
    Object.values(interfaces).some((all) => all?.some(({ address }) => address === remote));
  // An address that worked from another machine beats any guess. From this machine it proves nothing.
  if (!isSameMachine) return [visited, ...own.filter(({ origin }) => origin !== visited.origin)];
  return own.length > 0 ? own : [visited];
}

export const invitationsTo = (code: string, entrances: readonly Entrance[]): Invitation[] =>
  entrances.map(({ origin, network }) => ({ url: `${origin}/j/${code}`, network }));
