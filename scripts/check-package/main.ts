// Installs Silkparty outside the checkout, in each way that a user can, and plays what was installed.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { closingAfter } from "../support/closing.ts";
import { ON_LOOPBACK, startService } from "../support/service.ts";
import { commitCopy, install, pack, USERS_ENVIRONMENT } from "./install.ts";
import { proveNotices } from "./notices.ts";
import { provePlayable } from "./play.ts";

const SOURCES = { tarball: pack, git: commitCopy };

if (readFileSync("package-lock.json", "utf8").includes('"resolved":')) {
  throw new Error("package-lock.json holds download addresses. Run `npm install` with the project's .npmrc.");
}

const folder = mkdtempSync(join(tmpdir(), "silkparty-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

for (const [name, makeSource] of Object.entries(SOURCES)) {
  const project = join(folder, name);
  const command = await install(await makeSource(folder), project);
  await proveNotices(join(project, "node_modules", "silkparty"));
  await closingAfter(async (keep) => {
    const { partyUrl } = keep(await startService(command, ON_LOOPBACK, { cwd: project, env: USERS_ENVIRONMENT }));
    await provePlayable(partyUrl);
  });
  console.log(`${name}: installs, has its notices, draws, seats a phone and steers.`);
}
