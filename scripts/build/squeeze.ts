import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { minify } from "terser";
import type { Plugin } from "vite";

/** In bytes. Hundreds of small files of words would take it half a minute, and gain a few bytes each. */
const WORTH_ZOPFLI = 4000;

/** Makes the controller's files as small as they get, with tools that are too slow for the larger pages. */
export function squeeze(): Plugin {
  return {
    name: "squeeze",
    applyToEnvironment: ({ name }) => name === "controller",
    // Terser goes second, because Vite's own minifier drops more unused code, and Terser's output compresses better.
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "chunk") continue;
        file.code = (await minify(file.code, { module: true, ecma: 2020, compress: { passes: 3 } })).code ?? file.code;
      }
    },
    // Browsers take no Brotli over plain HTTP, and Zopfli makes the smallest gzip.
    async writeBundle({ dir = "" }, bundle) {
      const paths = Object.keys(bundle).map((name) => join(dir, name));
      for (const path of paths.filter((each) => /\.(html|js|css|json)$/.test(each))) {
        const bytes = readFileSync(path);
        const squeezed =
          bytes.length < WORTH_ZOPFLI
            ? gzipSync(bytes, { level: 9 })
            : await zopfli.gzipAsync(bytes, { numiterations: 60 });
        writeFileSync(`${path}.gz`, squeezed);
      }
    },
  };
}
