import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import semver from "semver";
import manifest from "../../package.json" with { type: "json" };

/** Without what `npm run` and Git's hooks add, so that nothing of the checkout can stand in for what is missing. */
export const USERS_ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env)
    .filter(([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|GIT_|NODE_(ENV|PATH))/.test(name))
    .map(([name, value = ""]) => [name, name === "PATH" ? withoutPackageBins(value) : value]),
);

function withoutPackageBins(path: string): string {
  return path
    .split(delimiter)
    .filter((folder) => !folder.includes(join("node_modules", ".bin")))
    .join(delimiter);
}

async function run(command: string, flags: string[], cwd = "."): Promise<string> {
  return (await promisify(execFile)(command, flags, { cwd, env: USERS_ENVIRONMENT, maxBuffer: Infinity })).stdout;
}

/** Returns the tarball's path. */
export async function pack(folder: string): Promise<string> {
  const [{ filename }] = JSON.parse(await run("npm", ["pack", "--json", "--pack-destination", folder]));
  return join(folder, filename);
}

/** Commits the working tree, as it is now, to a new repository. Returns that repository's URL. */
export async function commitCopy(folder: string): Promise<string> {
  const repository = join(folder, "silkparty.git");
  const identity = ["-c", "user.name=check", "-c", "user.email=check@party.test", "-c", "commit.gpgSign=false"];
  const git = (...flags: string[]) => run("git", [...identity, "--git-dir", repository, "--work-tree", ".", ...flags]);
  await run("git", ["init", "--bare", repository]);
  await git("add", "--all");
  await git("commit", "--no-verify", "--message", "The working tree");
  return `git+${pathToFileURL(repository)}`;
}

/** Installs into a new project, and returns the command's path. It fails if any package rules out the oldest Node. */
export async function install(source: string, project: string): Promise<string> {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  await run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source], project);
  const oldest = semver.minVersion(manifest.engines.node) ?? "";
  const installed: Installed[] = JSON.parse(await run("npm", ["query", "*"], project));
  const tooNew = installed.filter(({ engines }) => !semver.satisfies(oldest, engines?.node ?? "*"));
  if (tooNew.length > 0) throw new Error(`These do not run on Node ${oldest}: ${tooNew.map(({ pkgid }) => pkgid)}`);
  return join(project, "node_modules", ".bin", manifest.name);
}

interface Installed {
  readonly pkgid: string;
  readonly engines?: { readonly node?: string };
}
