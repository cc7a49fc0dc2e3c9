import { createHash } from "node:crypto";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { minifySync, type Plugin, runnerImport } from "vite";
import { isForPhones, isInPhonePage, sectionOf } from "../../shared/words/message.ts";

const QUERY = "?compiled";

type Entry = [key: string, source: string];

/**
 * Turns the catalogue into functions. The controller's build gets only the words that every party needs. Whatever
 * else a phone can be asked to say goes into a script for each section, so that the page does not grow with each mode.
 */
export function compileWords(): Plugin {
  return {
    name: "compile-words",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const file = id.slice(0, -QUERY.length);
      this.addWatchFile(file);
      const { module } = await runnerImport<{ ENGLISH: Record<string, string> }>(file, { configFile: false });
      const catalogue = Object.entries(module.ENGLISH);
      if (this.environment.name !== "controller") {
        const { imports, phrases } = compile(catalogue);
        return `${imports}export default ${phrases}; export const sections = null;`;
      }

      const forPhones = catalogue.filter(([key]) => isForPhones(key));
      const fetched = forPhones.filter(([key]) => !isInPhonePage(key));
      // A section is handed the page's formatting functions, so that it needs no copy of its own.
      const { imports, phrases: all } = compile(forPhones);
      const formatters = [...imports.matchAll(/\{(.+)\}/g)].map(([, names]) => names).join();
      const suffix = `-words-${createHash("sha256").update(imports).update(all).digest("hex").slice(0, 8)}.js`;
      for (const section of new Set(fetched.map(([key]) => sectionOf(key)))) {
        const { phrases } = compile(fetched.filter(([key]) => sectionOf(key) === section));
        const fileName = `assets/${section}${suffix}`;
        const { code } = minifySync(fileName, `document.currentScript.phrases = (${formatters}) => (${phrases});`);
        this.emitFile({ type: "asset", fileName, source: code });
      }
      const { phrases } = compile(forPhones.filter(([key]) => isInPhonePage(key)));
      return `${imports}export default ${phrases}; export const sections = { suffix: "${suffix}", formatters: [${formatters}] };`;
    },
  };
}

function compile(entries: readonly Entry[]): { imports: string; phrases: string } {
  const code = compileModule(new MessageFormat("en"), Object.fromEntries(entries));
  const [, imports = "", phrases = ""] = code.match(/^(.*?)export default (.*)$/s) ?? [];
  return { imports, phrases };
}
