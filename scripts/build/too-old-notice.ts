import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { OLDEST_BROWSERS } from "./oldest-browsers.ts";

/** Gives every page a script that tells an older browser so. It is a file, because the policy forbids inline script. */
export function tooOldNotice(): Plugin {
  const { chrome, safari, firefox } = OLDEST_BROWSERS;
  const source = readFileSync(new URL("too-old.js", import.meta.url), "utf8")
    .replace(/^ *\/\/.*\n/gm, "")
    .replace("OLDEST_BROWSERS", `Chrome ${chrome}, Safari ${safari} or Firefox ${firefox}`);
  const fileName = `assets/too-old-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`;
  return {
    name: "too-old-notice",
    apply: "build",
    applyToEnvironment: ({ config }) => config.consumer === "client",
    generateBundle() {
      this.emitFile({ type: "asset", fileName, source });
    },
    transformIndexHtml: (html) =>
      // Deferred scripts and modules run in the order in which they are written.
      html.replace("<script", `<script defer src="/${fileName}"></script>\n    <script`),
  };
}
