import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { checkout } from "./checkout.ts";

const only = ["package.json", "package-lock.json", "scripts/setup"];

/** The environment in which every Node process first runs `script`. */
function preloading(project, script) {
  project.write("preload.cjs", script);
  return { NODE_OPTIONS: `--require ${JSON.stringify(join(project.root, "preload.cjs"))}` };
}

const asNode = (project, version) =>
  preloading(
    project,
    `Object.defineProperty(process, "version", { value: "v${version}" });
    Object.defineProperty(process.versions, "node", { value: "${version}" });`,
  );

const refusalOf = (version) =>
  `Silkparty needs Node 20.19 or a later 20, or 22.12 or anything later, and this is Node ${version}. Get one from https://nodejs.org.\n`;

describe("the version of Node", () => {
  // If a command did try to install, it would find nothing, and ask no server.
  const offline = (project) => ({ npm_config_offline: "true", npm_config_cache: join(project.root, "cache") });

  test("every command refuses a wrong one in one line, before it installs anything", async () => {
    const project = checkout({ hasPackages: false, only });
    const env = { ...asNode(project, "22.11.0"), ...offline(project) };
    const isHook = (name) => name.startsWith("pre") && name.slice(3) in manifest.scripts;
    for (const name of Object.keys(manifest.scripts).filter((each) => !isHook(each)))
      expect([name, await project.run(["npm", "run", "-s", name], env)]).toEqual([
        name,
        { code: 1, output: refusalOf("22.11.0") },
      ]);
    expect(existsSync(join(project.root, "node_modules"))).toBe(false);
  });

  test.each([
    ["18.20.4", false],
    ["20.18.1", false],
    ["20.19.0", true],
    ["21.7.3", false],
    ["22.0.0", false],
    ["22.12.0", true],
    ["24.1.0", true],
  ])("the installed command starts on %s: %s", async (version, starts) => {
    const project = checkout({ only });
    const command = [process.execPath, join(process.cwd(), manifest.bin.silkparty), "--version"];
    expect(await project.run(command, asNode(project, version))).toEqual(
      starts ? { code: 0, output: `${manifest.version}\n` } : { code: 1, output: refusalOf(version) },
    );
  });
});

test("packages that were installed under a wrong Node, or for another platform, are installed again", async () => {
  // The real npm and the real script, with a tool whose native parts are packed as Rolldown's are.
  const project = checkout({ hasPackages: false, only });
  const env = { npm_config_offline: "true", npm_config_cache: join(project.root, "cache") };
  const npm = async (flags, more = {}) =>
    expect(await project.run(["npm", ...flags], { ...env, ...more })).toMatchObject({ code: 0 });
  const platforms = { here: [process.platform, process.arch], there: ["aix", "ppc64"] };
  for (const [name, [os, cpu]] of Object.entries(platforms))
    project.write(
      `${name}/package.json`,
      JSON.stringify({ name, version: "1.0.0", os: [os], cpu: [cpu], engines: { node: "^20.19.0 || >=22.12.0" } }),
    );
  const optionalDependencies = { here: "file:here-1.0.0.tgz", there: "file:there-1.0.0.tgz" };
  project.write("package.json", JSON.stringify({ type: "module", engines: manifest.engines, optionalDependencies }));
  rmSync(join(project.root, "package-lock.json"));
  await npm(["pack", "./here", "./there"]);
  await npm(["install", "--package-lock-only"]);
  const hasNativePart = () => existsSync(join(project.root, "node_modules/here"));
  const setUp = () => project.run([process.execPath, "scripts/setup/packages.js"], env);

  for (const [flags, more] of [
    [["ci"], asNode(project, "22.11.0")],
    [["ci", "--os=aix", "--cpu=ppc64"], {}],
  ]) {
    await npm(flags, more);
    expect(hasNativePart()).toBe(false);
    expect(await setUp()).toMatchObject({ code: 0 });
    expect(hasNativePart()).toBe(true);
  }
  expect(await setUp()).toEqual({ code: 0, output: "" });
});

describe.runIf(process.platform === "linux").each([
  ["servers.js", "redis-server"],
  ["browser.js", "chromium"],
  ["engines.js", "firefox-esr"],
])("%s, on a machine without %s", (script, wanted) => {
  /** The only commands on this machine are stand-ins, which note that they were run. */
  async function setUpAs(uid) {
    const project = checkout({ only });
    project.write("ran", "");
    for (const name of ["sudo", "apt-get", "npx"])
      project.write(`bin/${name}`, `#!/bin/sh\n[ "$1" = --version ] || echo "${name} $*" >> ran\n`, 0o755);
    const { output } = await project.run([process.execPath, `scripts/setup/${script}`], {
      ...preloading(project, `process.getuid = () => ${uid};`),
      PATH: join(project.root, "bin"),
      PLAYWRIGHT_BROWSERS_PATH: join(project.root, "browsers"),
      CHROME_PATH: "",
    });
    return { output, ran: project.read("ran") };
  }

  test("runs neither sudo nor apt for a user, and says what to install", async () => {
    const { output, ran } = await setUpAs(1000);
    expect(ran).not.toMatch(/sudo|apt-get/);
    expect(output).toContain(`apt-get install ${wanted}`);
  });

  test("uses apt for root", async () => {
    const { ran } = await setUpAs(0);
    expect(ran).toContain(`install -y ${wanted}`);
    expect(ran).not.toContain("sudo");
  });
});
