// The pages from Vite, which reloads them on a change, with the relay on the same port.

import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createServer } from "vite";
import { bannerFor } from "../server/banner.ts";
import { joinCluster } from "../server/cluster.ts";
import { readFlags } from "../server/flags.ts";
import type { Listening } from "../server/invitations.ts";
import { PAGES } from "../server/pages.ts";
import { attachRelay } from "../server/relay.ts";

const { host, port, portWasChosen, publicUrl, trustProxy, redis } = readFlags();

const vite = await createServer({
  appType: "mpa",
  // The default loader writes a temporary file, which would set off the watcher that restarts this script.
  configLoader: "native",
  server: { host, port, strictPort: portWasChosen, allowedHosts: publicUrl ? [new URL(publicUrl).hostname] : [] },
  plugins: [
    {
      name: "silkparty-routes",
      configureServer({ middlewares }) {
        middlewares.use((request, _response, next) => {
          const route = request.url?.split("?")[0]?.replace(/^\/j\/[^/]+$/, "/j/:code");
          const page = Object.entries(PAGES).find(([known]) => known === route)?.[1];
          if (page) request.url = `/${page}`;
          next();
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
console.log(bannerFor(listening()));
