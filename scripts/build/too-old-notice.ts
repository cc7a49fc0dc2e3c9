import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { msg } from "../../shared/words/message.ts";
import { speaker } from "../../shared/words/phrase.ts";
import { loadLanguages } from "./catalogues.ts";
import { OLDEST_BROWSERS } from "./oldest-browsers.ts";

interface File {
  readonly fileName: string;
  readonly source: string;
}

const fileOf = (name: string, source: string): File => ({
  fileName: `assets/${name.replace(".", `-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.`)}`,
  source,
});

const scriptWith = (name: string, value: unknown): File =>
  fileOf(
    name,
    readFileSync(new URL(name, import.meta.url), "utf8")
      .replace(/^ *\/\/.*\n/gm, "")
      .replace('"FILLED_IN"', () => JSON.stringify(value)),
  );

async function noticeFiles(): Promise<Record<"test" | "sentence" | "noScript", File>> {
  const speakers = Object.entries(await loadLanguages()).map(([id, phrases]) => ({ id, say: speaker(phrases) }));
  const sentences = speakers.map(({ id, say }) => [id, say(msg("page.too-old", OLDEST_BROWSERS))]);
  const sentence = scriptWith("too-old-sentence.js", Object.fromEntries(sentences));
  // With no script, a page cannot tell which language to use.
  const lines = speakers.map(({ id, say }) => `<p lang="${id}" dir="auto">${say(msg("page.no-script"))}</p>`);
  return {
    test: scriptWith("too-old.js", `/${sentence.fileName}`),
    sentence,
    noScript: fileOf("no-script.html", `<!doctype html><meta charset="utf-8">${lines.join("")}`),
  };
}

/** Tells a browser that is too old, or runs no script, so. Only such a browser fetches the sentences. */
export function tooOldNotice(): Plugin {
  let made: ReturnType<typeof noticeFiles> | undefined;
  const files = (): ReturnType<typeof noticeFiles> => (made ??= noticeFiles());
  return {
    name: "too-old-notice",
    apply: "build",
    sharedDuringBuild: true,
    applyToEnvironment: ({ config }) => config.consumer === "client",
    async generateBundle() {
      for (const file of Object.values(await files())) this.emitFile({ type: "asset", ...file });
    },
    async transformIndexHtml(html) {
      const { test, noScript } = await files();
      const frame = `<iframe title="Silkparty" src="/${noScript.fileName}" width="100%" height="640"></iframe>`;
      // Deferred scripts and modules run in the order in which they are written. The policy forbids inline ones.
      return html
        .replace("<script", `<script defer src="/${test.fileName}"></script>\n    <script`)
        .replace("<body>", `<body>\n    <noscript>${frame}</noscript>`);
    },
  };
}
