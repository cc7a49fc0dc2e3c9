import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { onTestFinished } from "vitest";
import { USERS_ENVIRONMENT } from "../../scripts/check-package/install.ts";

const LEFT_OUT = [".git", "node_modules", "dist", "gallery", "docs", "tests"];

/** A copy of the project in a temporary folder, in which its real commands can be run. */
export function checkout({ hasPackages = true, only = readdirSync(".") } = {}) {
  const root = mkdtempSync(join(tmpdir(), "silkparty-checkout-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const name of only.filter((each) => !LEFT_OUT.includes(each)))
    cpSync(name, join(root, name), { recursive: true });
  if (hasPackages) symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");

  const read = (path) => readFileSync(join(root, path), "utf8");
  function write(path, text, mode = undefined) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode });
  }
  return {
    root,
    read,
    write,
    edit: (path, change) => write(path, change(read(path))),
    async run([command, ...flags], env = {}) {
      const child = spawn(command, flags, { cwd: root, env: { ...USERS_ENVIRONMENT, ...env } });
      onTestFinished(() => void child.kill());
      let output = "";
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
      const [code] = await once(child, "close");
      // Many tools colour their output when `CI` is set, even into a pipe.
      return { code, output: stripVTControlCharacters(output) };
    },
  };
}
