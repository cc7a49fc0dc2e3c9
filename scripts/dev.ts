// The pages from Vite, which reloads them on a change, with the relay on the same port.

import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createServer } from "vite";
import { bannerFor } from "../server/banner.ts";
import { joinCluster } from "../server/cluster.ts";
import { readFlags } from "../server/flags.ts";
import { type Listening, publicOriginOf } from "../server/invitations.ts";
import { destinationOf } from "../server/pages.ts";
import { attachRelay } from "../server/relay.ts";

const { host, port, portWasChosen, publicUrl, trustProxy, redis } = readFlags();
const publicOrigin = publicOriginOf({ host, port, publicUrl });

const vite = await createServer({
  appType: "mpa",
  // The default loader writes a temporary file, which would set off the watcher that restarts this script.
  configLoader: "native",
  server: { host, port, strictPort: portWasChosen, allowedHosts: publicOrigin ? [new URL(publicOrigin).hostname] : [] },
  plugins: [
    {
      name: "silkparty-routes",
      configureServer({ middlewares }) {
        middlewares.use((request, response, next) => {
          const destination = destinationOf(request.url ?? "/");
          const isPage = "status" in destination && destination.status === 200;
          // Any other address may be a source file's, unless a browser is going to it.
          if (!isPage && !request.headers.accept?.includes("text/html")) next();
          else if ("redirect" in destination) response.writeHead(302, { location: destination.redirect }).end();
          else {
            request.url = `/${destination.page}`;
            next();
          }
        });
      },
    },
  ],
});

const server = vite.httpServer as Server;
const listening = (): Listening => ({ host, port: (server.address() as AddressInfo).port, publicUrl });
const cluster = redis === undefined ? undefined : await joinCluster(redis, console.error);
attachRelay(server, { listening, trustProxy, cluster });
await vite.listen();
console.log(await bannerFor(listening()));
