import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { type Plugin, runnerImport } from "vite";
import { isForPhones } from "../../shared/words/message.ts";

const QUERY = "?compiled";

/** Turns the catalogue into functions. The controller's build gets only what a phone can be asked to say. */
export function compileWords(): Plugin {
  return {
    name: "compile-words",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const file = id.slice(0, -QUERY.length);
      this.addWatchFile(file);
      const { module } = await runnerImport<{ ENGLISH: Record<string, string> }>(file, { configFile: false });
      const wanted = Object.entries(module.ENGLISH).filter(
        ([key]) => this.environment.name !== "controller" || isForPhones(key),
      );
      return compileModule(new MessageFormat("en"), Object.fromEntries(wanted));
    },
  };
}
