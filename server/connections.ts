import type { Server } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import type { RelayLimits } from "./limits.ts";
import { householdOf } from "./visitors.ts";

/** Node itself, the listening socket and Redis take some of the files that a process may open. */
const FILES_KEPT_BACK = 64;
/** One address never gets more than this share of all connections. */
const LARGEST_SHARE = 5 / 6;
/** Browsers send one request at a time, though the next can come just before the last is tidied away. */
const UNANSWERED_REQUESTS = 4;

interface Connection {
  readonly socket: Socket;
  /** Those of its address, the longest unused first. */
  readonly neighbours: Set<Connection>;
  readonly household: string;
  unanswered: number;
}

/**
 * Keeps a server's connections within their limits. Past one, the connection that has been idle longest is closed,
 * so a flood pushes out itself, and never a WebSocket, a waiting poll or a download.
 * Call it after Socket.IO is attached, which hides its requests from earlier listeners.
 */
export function limitConnections(server: Server, relayLimits: RelayLimits, trustProxy: boolean): void {
  // Each may also be reading a file.
  const most = Math.min(relayLimits.connections, Math.floor((openFilesAllowed() - FILES_KEPT_BACK) / 2));
  // Behind a proxy they all come from the proxy.
  const mostPerAddress = trustProxy ? most : Math.min(relayLimits.connectionsPerAddress, most * LARGEST_SHARE);
  const open = new Map<Duplex, Connection>();
  const byHousehold = new Map<string, Set<Connection>>();
  /** The longest unused comes first. */
  const idle = new Set<Connection>();

  function close(connection: Connection | undefined): void {
    if (!connection || !open.delete(connection.socket)) return;
    const { socket, neighbours, household } = connection;
    idle.delete(connection);
    neighbours.delete(connection);
    if (neighbours.size === 0) byHousehold.delete(household);
    socket.destroy();
  }

  function markIdle(connection: Connection): void {
    if (!open.has(connection.socket)) return;
    for (const queue of [idle, connection.neighbours]) {
      queue.delete(connection);
      queue.add(connection);
    }
  }

  server.on("connection", (socket) => {
    const household = householdOf(socket.remoteAddress ?? "::");
    const neighbours = byHousehold.get(household) ?? new Set();
    const connection = { socket, neighbours, household, unanswered: 0 };
    byHousehold.set(household, neighbours);
    open.set(socket, connection);
    markIdle(connection);
    socket.on("close", () => close(connection));
    // If no other is idle, the newcomer itself is closed.
    if (neighbours.size > mostPerAddress) close([...neighbours].find((neighbour) => idle.has(neighbour)));
    else if (open.size > most) close(idle.values().next().value);
  });

  server.prependListener("request", ({ socket, method }, response) => {
    const connection = open.get(socket);
    if (!connection) return;
    if (++connection.unanswered > UNANSWERED_REQUESTS) return close(connection);
    // A POST is answered as soon as it is whole, so one that lingers is only half sent.
    if (method === "GET") idle.delete(connection);
    else markIdle(connection);
    response.on("close", () => {
      if (--connection.unanswered === 0) markIdle(connection);
    });
  });

  server.on("upgrade", ({ url }, socket) => {
    const connection = open.get(socket);
    if (!connection) return;
    // Node's time limits end at an upgrade, and only Socket.IO has its own.
    if (url?.startsWith("/socket.io/")) idle.delete(connection);
    else close(connection);
  });
}

/** Windows has no such limit, and Node tells it only in its diagnostic report. */
function openFilesAllowed(): number {
  // The report would otherwise look up the name of every address that the process is connected to.
  Object.assign(process.report, { excludeNetwork: true });
  const report: { userLimits?: { open_files?: { soft: number | "unlimited" } } } = process.report.getReport();
  const allowed = report.userLimits?.open_files?.soft;
  return typeof allowed === "number" ? allowed : Infinity;
}
