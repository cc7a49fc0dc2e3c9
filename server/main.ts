#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import open from "open";
import { createApp, listeningOf } from "./app.ts";
import { bannerFor } from "./banner.ts";
import { joinCluster } from "./cluster.ts";
import { readFlags } from "./flags.ts";
import { RELAY_LIMITS } from "./limits.ts";
import { hostPageUrl, listen } from "./listen.ts";

/** Once its clients have had their time to hear the goodbye, nothing may keep the relay from stopping. */
const GOODBYE_MS = RELAY_LIMITS.dismissalGraceMs + 1000;

function fail(error: Error): never {
  console.error(`error: ${error.message}`);
  process.exit(1);
}

const flags = readFlags();
const { publicUrl, trustProxy, redis } = flags;
const pagesDirectory = fileURLToPath(new URL("../pages", import.meta.url));
const cluster = redis === undefined ? undefined : await joinCluster(redis, console.error).catch(fail);
const app = await createApp({ pagesDirectory, publicUrl, trustProxy, cluster });
await listen(app, flags).catch(fail);

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => {
    setTimeout(process.exit, GOODBYE_MS, 0);
    app.close(() => process.exit(0));
  });
}

const listening = listeningOf(app, publicUrl);
console.log(await bannerFor(listening));
if (flags.open) {
  await open(await hostPageUrl(listening)).catch(() =>
    console.log("No browser would open. Go to the big screen's address yourself."),
  );
}
