import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import type { Plugin } from "vite";
import { ENGLISH } from "../../shared/words/en.ts";
import { OLDEST_BROWSERS } from "./oldest-browsers.ts";

/** Tells a browser that is too old, or runs no script, so. The script is a file, because the policy forbids inline ones. */
export function tooOldNotice(): Plugin {
  const sentence = new MessageFormat("en").compile(ENGLISH["page.too-old"])(OLDEST_BROWSERS);
  const source = readFileSync(new URL("too-old.js", import.meta.url), "utf8")
    .replace(/^ *\/\/.*\n/gm, "")
    .replace('"TOO_OLD"', JSON.stringify(sentence));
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
      html
        .replace("<script", `<script defer src="/${fileName}"></script>\n    <script`)
        .replace("<body>", `<body>\n    <noscript>${ENGLISH["page.no-script"]}</noscript>`),
  };
}
