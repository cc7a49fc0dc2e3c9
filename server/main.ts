#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import open from "open";
import { createApp, listeningOf } from "./app.ts";
import { bannerFor, hostPageUrl } from "./banner.ts";
import { readFlags } from "./flags.ts";
import { listen } from "./listen.ts";

/** A phone that is asleep never answers the goodbye. */
const GOODBYE_MS = 1000;

const flags = readFlags();
const pagesDirectory = fileURLToPath(new URL("../pages", import.meta.url));
const app = await createApp({ pagesDirectory, publicUrl: flags.publicUrl });

await listen(app, flags).catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exit(1);
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => {
    setTimeout(process.exit, GOODBYE_MS, 0);
    app.close(() => process.exit(0));
  });
}

const listening = listeningOf(app, flags.publicUrl);
console.log(bannerFor(listening));
if (flags.open) {
  await open(hostPageUrl(listening)).catch(() =>
    console.log("No browser would open. Go to the big screen's address yourself."),
  );
}
