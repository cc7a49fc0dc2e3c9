import { isIPv6 } from "node:net";
import type { Invitation } from "../shared/protocol/messages.ts";
import { type Doubt, type Interfaces, rankLanAddresses } from "./lan-address.ts";

export interface Listening {
  readonly host: string;
  readonly port: number;
  /** An origin, or a bare host that is reached on this port. */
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
  readonly doubt?: Doubt | undefined;
}

export const isAllInterfaces = (host: string): boolean => host === "0.0.0.0" || host === "::";

export const originOf = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

export const publicOriginOf = ({ publicUrl, port }: Listening): string | undefined =>
  publicUrl === undefined || publicUrl.includes("://") ? publicUrl : new URL(`http://${publicUrl}:${port}`).origin;

/** Where phones may find this relay, likeliest first. Empty if it is not on any network. */
export function entrancesTo(listening: Listening, visit: Visit | undefined, interfaces: Interfaces): Entrance[] {
  const { host, port } = listening;
  const publicOrigin = publicOriginOf(listening);
  if (publicOrigin) return [{ origin: publicOrigin, network: "public address" }];
  const own = rankLanAddresses(interfaces)
    .filter(({ address }) => isAllInterfaces(host) || address === host)
    .map(({ address, network, doubt }) => ({ origin: originOf(address, port), network, doubt }));
  if (!visit?.origin) return own;

  // Windows reaches WSL2's address as another machine would, so a visit lifts no doubt.
  const visited = own.find(({ origin }) => origin === visit.origin) ?? {
    origin: visit.origin,
    network: new URL(visit.origin).hostname,
  };
  const remote = visit.remoteAddress;
  const isSameMachine =
    remote.startsWith("127.") ||
    Object.values(interfaces).some((all) => all?.some(({ address }) => address === remote));
  // An address that worked from another machine beats any guess. From this machine it proves nothing.
  if (!isSameMachine) return [visited, ...own.filter(({ origin }) => origin !== visited.origin)];
  return own.length > 0 ? own : [visited];
}

/** `path` is a room's code, and any query. */
export const invitationsTo = (path: string, entrances: readonly Entrance[]): Invitation[] =>
  entrances.map(({ origin, network, doubt }) => ({ url: `${origin}/j/${path}`, network, doubt }));
