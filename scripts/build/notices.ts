import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Rolldown } from "vite";

export const NOTICES = "dist/THIRD-PARTY-NOTICES.txt";

/** The folder and the name of the package that a file is in, unless it is one of ours. */
export function packageOf(path: string): { folder: string; name: string } | undefined {
  const [folder, name] = path.match(/^(?!\0)(?:.*\/)?node_modules\/((?:@[^/]+\/)?[^/]+)/) ?? [];
  return folder && name ? { folder, name } : undefined;
}

/** Writes the licence of each package that some code or font in `built` came from. */
export function writeNotices(built: readonly Rolldown.RolldownOutput[]): void {
  const sources = built
    .flatMap(({ output }) => output)
    .flatMap((file) => (file.type === "chunk" ? file.moduleIds : file.originalFileNames));
  const notices = new Set(sources.flatMap((path) => packageOf(path)?.folder ?? []));
  const heading = "Silkparty's pages hold these libraries and fonts, each under its own licence.";
  writeFileSync(
    NOTICES,
    `${[heading, ...new Set([...notices].map(noticeOf).sort())].join(`\n\n${"-".repeat(80)}\n`)}\n`,
  );
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version } = JSON.parse(read("package.json"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} goes into the pages, and has no licence file to ship with them.`);
  return [`${name} ${version}`, ...files.map(read)].join("\n\n");
}
