import { once } from "node:events";
import { STATUS_CODES } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { join } from "node:path";
import compress from "@fastify/compress";
import helmet from "@fastify/helmet";
import staticFiles from "@fastify/static";
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from "fastify";
import { limitConnections } from "./connections.ts";
import type { Listening } from "./invitations.ts";
import { RELAY_LIMITS } from "./limits.ts";
import { destinationOf, PAGES, pathOf } from "./pages.ts";
import type { RelayOptions } from "./relay.ts";
import { attachRelay } from "./relay.ts";

export interface AppOptions extends Partial<RelayOptions> {
  readonly pagesDirectory: string;
  readonly publicUrl?: string | undefined;
}

const CHECKS_IN_REQUEST_TIME = 10;

export function listeningOf(app: FastifyInstance, publicUrl: string | undefined): Listening {
  const { address, port } = app.server.address() as AddressInfo;
  return { host: address, port, publicUrl };
}

export async function createApp({ pagesDirectory, publicUrl, ...relay }: AppOptions): Promise<FastifyInstance> {
  const { relayLimits = RELAY_LIMITS, trustProxy = false, cluster } = relay;
  const { requestMs, silenceMs } = relayLimits;
  const app = Fastify({
    forceCloseConnections: true,
    routerOptions: { ignoreTrailingSlash: true, caseSensitive: false },
    requestTimeout: requestMs,
    connectionTimeout: silenceMs,
    keepAliveTimeout: silenceMs,
    http: { headersTimeout: requestMs, connectionsCheckingInterval: requestMs / CHECKS_IN_REQUEST_TIME },
    // Fastify's own answers to each of these are raw JSON.
    rewriteUrl: ({ url = "/" }) => (pathOf(url) === null ? "/" : url),
    frameworkErrors: (error, _request, reply) => sendError(error, reply),
    clientErrorHandler: refuseUnreadable,
    return503OnClosing: false,
  });
  app.setErrorHandler<FastifyError>((error, _request, reply) => sendError(error, reply));
  // A request that is queued behind another would open its file now, and never close it if the client left.
  app.addHook("onRequest", async (_request, { raw }) => {
    if (!raw.socket) await once(raw, "socket");
  });

  await app.register(helmet, {
    // Helmet's defaults upgrade requests to HTTPS, which breaks every phone on a home network.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        // Older Safari does not count a WebSocket as 'self'.
        "connect-src": ["'self'", ({ headers }) => socketSourcesFor(headers.host)],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        // A phone shows the game in a frame.
        "frame-ancestors": ["'self'"],
      },
    },
    // A page's polling requests have only `Referer` to show that they are ours.
    referrerPolicy: { policy: "same-origin" },
    strictTransportSecurity: false,
    // On plain HTTP a browser ignores these two, and complains.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await app.register(compress, { encodings: ["gzip"] });
  // Assets have hashed names and never change. Pages are never cached, so they always name current ones.
  await app.register(staticFiles, {
    root: join(pagesDirectory, "assets"),
    prefix: "/assets/",
    preCompressed: true,
    immutable: true,
    maxAge: "1y",
  });
  const sendUncached = (reply: FastifyReply, file: string): FastifyReply =>
    reply
      .header("cache-control", "no-store")
      .sendFile(file, pagesDirectory, { acceptRanges: false, cacheControl: false, etag: false, lastModified: false });

  for (const file of ["icon.svg", "logo.svg"]) app.get(`/${file}`, (_request, reply) => sendUncached(reply, file));
  app.get("/*", ({ originalUrl }, reply) => {
    const destination = destinationOf(originalUrl);
    if ("redirect" in destination) return reply.redirect(destination.redirect);
    return sendUncached(reply.code(destination.status), destination.page);
  });
  app.setNotFoundHandler((_request, reply) => sendUncached(reply.code(404), PAGES["/"]));
  let isStopping = false;
  app.get("/healthz", (_request, reply) => {
    if (isStopping) return reply.code(503).send("The relay is stopping");
    return cluster?.isReady === false ? reply.code(503).send("Redis cannot be reached") : "ok";
  });

  const stopRelay = attachRelay(app.server, { listening: () => listeningOf(app, publicUrl), ...relay });
  limitConnections(app.server, relayLimits, trustProxy);
  // This comes before the server stops listening, because a client that polls must still be able to ask why.
  app.addHook("preClose", async () => {
    isStopping = true;
    await stopRelay();
  });
  app.addHook("onClose", async () => cluster?.close());
  return app;
}

const socketSourcesFor = (host = ""): string => (/^[\w.-]+(:\d+)?$/.test(host) ? `ws://${host} wss://${host}` : "");

const explanationOf = (status: number): string =>
  `${STATUS_CODES[status]}. Go to / to join a party, or to /host to start one.`;

function sendError({ statusCode = 500 }: FastifyError, reply: FastifyReply): void {
  reply.code(statusCode).type("text/plain").send(explanationOf(statusCode));
}

/** Node could not read a request here, or not in time, so there is only the connection to answer on. */
function refuseUnreadable({ code }: NodeJS.ErrnoException, socket: Socket): void {
  const status = { ERR_HTTP_REQUEST_TIMEOUT: 408, HPE_HEADER_OVERFLOW: 431 }[code ?? ""] ?? 400;
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: text/plain`;
  if (socket.writable) socket.write(`${head}\r\n\r\n${explanationOf(status)}`);
  socket.destroy();
}
