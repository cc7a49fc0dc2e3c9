import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { expect, onTestFinished } from "vitest";
import manifest from "../../package.json" with { type: "json" };

export function start(command, flags, env = {}) {
  const child = spawn(command, flags, { env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const exit = once(child, "close").then(([code]) => ({ code, output }));
  return {
    child,
    exit,
    stop: (signal = "SIGKILL") => child.kill(signal) && exit,
    async says(words) {
      await expect.poll(() => output).toContain(words);
      return output;
    },
  };
}

/** The built command, on loopback. `preload` is a module's source, which can stand in for another system. */
export function silkparty(flags, env = {}, { openFiles = undefined, preload = undefined } = {}) {
  const [program, ...rest] = [
    ...(openFiles ? ["sh", "-c", `ulimit -n ${openFiles} && exec "$@"`, "sh"] : []),
    process.execPath,
    ...(preload ? ["--import", `data:text/javascript,${encodeURIComponent(preload)}`] : []),
    ...[manifest.bin.silkparty, "--no-open", "--host", "127.0.0.1", ...flags],
  ];
  const relay = start(program, rest, { PORT: "", ...env });
  return { ...relay, url: async () => (await relay.says("Ctrl-C")).match(/(http:\S+)\/host/)[1] };
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A real Redis that keeps nothing on disk. */
export async function redisServer(chosenPort = undefined, flags = []) {
  const port = chosenPort ?? (await freePort());
  const redis = start("redis-server", [
    "--port",
    String(port),
    "--bind",
    "127.0.0.1",
    "--save",
    "",
    "--dir",
    tmpdir(),
    ...flags,
  ]);
  await redis.says("Ready to accept");
  return { ...redis, port, url: `redis://127.0.0.1:${port}` };
}
