import { createBuilder, type Plugin } from "vite";
import { packageOf } from "../build/notices.ts";

export interface Bundled {
  /** The paths of our own scripts. */
  readonly ours: Set<string>;
  /** For each library, the code of it that some page holds. */
  readonly libraries: Map<string, Set<string>>;
  /** Each style sheet by its name, with the prefixes and fallbacks that the build adds. */
  readonly styles: Map<string, string>;
}

/** Builds the pages in memory, to see what goes into them. */
export async function readBundled(): Promise<Bundled> {
  const bundled: Bundled = { ours: new Set(), libraries: new Map(), styles: new Map() };
  const reader: Plugin = {
    name: "read-bundled",
    enforce: "post",
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "asset") {
          if (file.fileName.endsWith(".css")) bundled.styles.set(file.fileName, String(file.source));
          continue;
        }
        for (const [path, { code }] of Object.entries(file.modules)) {
          const library = packageOf(path)?.name;
          if (library) bundled.libraries.set(library, (bundled.libraries.get(library) ?? new Set()).add(code ?? ""));
          else if (/\.tsx?$/.test(path)) bundled.ours.add(path);
        }
      }
    },
  };
  // Some libraries are bundled differently for development.
  process.env.NODE_ENV = "production";
  const builder = await createBuilder({ logLevel: "error", plugins: [reader], build: { write: false } });
  for (const environment of Object.values(builder.environments)) {
    if (environment.config.consumer === "client") await builder.build(environment);
  }
  return bundled;
}
