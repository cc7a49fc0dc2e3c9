import type { AddressInfo } from "node:net";
import { join } from "node:path";
import compress from "@fastify/compress";
import helmet from "@fastify/helmet";
import staticFiles from "@fastify/static";
import Fastify, { type FastifyInstance, type FastifyReply } from "fastify";
import type { Listening } from "./invitations.ts";
import { PAGES } from "./pages.ts";
import type { RelayOptions } from "./relay.ts";
import { attachRelay } from "./relay.ts";

export interface AppOptions extends Partial<RelayOptions> {
  readonly pagesDirectory: string;
  readonly publicUrl?: string | undefined;
}

export function listeningOf(app: FastifyInstance, publicUrl: string | undefined): Listening {
  const { address, port } = app.server.address() as AddressInfo;
  return { host: address, port, publicUrl };
}

export async function createApp({ pagesDirectory, publicUrl, ...relay }: AppOptions): Promise<FastifyInstance> {
  const app = Fastify({
    forceCloseConnections: true,
    routerOptions: { ignoreTrailingSlash: true, caseSensitive: false },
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
        "frame-ancestors": ["'none'"],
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
    immutable: true,
    maxAge: "1y",
  });
  const sendUncached = (reply: FastifyReply, file: string): FastifyReply =>
    reply
      .header("cache-control", "no-store")
      .sendFile(file, pagesDirectory, { cacheControl: false, etag: false, lastModified: false });

  for (const [route, file] of Object.entries({ ...PAGES, "/icon.svg": "icon.svg", "/logo.svg": "logo.svg" })) {
    app.get(route, (_request, reply) => sendUncached(reply, file));
  }
  app.get("/healthz", (_request, reply) =>
    relay.cluster?.isReady === false ? reply.code(503).send("Redis cannot be reached") : "ok",
  );
  app.setNotFoundHandler((_request, reply) =>
    reply
      .code(404)
      .type("text/plain")
      .send("There is no such page. Go to / to join a party, or to /host to start one."),
  );

  const stopRelay = attachRelay(app.server, { listening: () => listeningOf(app, publicUrl), ...relay });
  // This comes before the server stops listening, because a client that polls must still be able to ask why.
  app.addHook("preClose", stopRelay);
  app.addHook("onClose", async () => relay.cluster?.close());
  return app;
}

const socketSourcesFor = (host = ""): string => (/^[\w.-]+(:\d+)?$/.test(host) ? `ws://${host} wss://${host}` : "");
