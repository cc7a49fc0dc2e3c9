import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import manifest from "../../package.json" with { type: "json" };
import { PARTY_HOST } from "./browser.ts";

/** A server in a process of its own. */
export interface Service {
  readonly child: ChildProcess;
  /** For clients in Node. */
  readonly url: string;
  /** For pages. */
  readonly partyUrl: string;
  close(): Promise<void>;
}

/** Starts a server that prints its loopback address once it is listening. */
export async function startService(command: string, flags: string[], options: SpawnOptions = {}): Promise<Service> {
  const child = spawn(command, flags, { stdio: ["ignore", "pipe", "inherit"], ...options });
  const stop = (): boolean => child.kill("SIGKILL");
  process.once("exit", stop);
  const exit = once(child, "exit").finally(() => process.off("exit", stop));
  const url = await new Promise<string>((resolve, reject) => {
    let printed = "";
    child.stdout?.on("data", (chunk) => {
      printed += chunk;
      const address = printed.match(/http:\/\/127\.0\.0\.1:\d+(?=\D)/);
      if (address) resolve(address[0]);
    });
    exit.then(([code]) => reject(new Error(`${command} ended with ${code} before it listened`)), reject);
  });
  return {
    child,
    url,
    partyUrl: url.replace("127.0.0.1", PARTY_HOST),
    async close() {
      stop();
      await exit;
    },
  };
}

export const ON_LOOPBACK = ["--no-open", "--host", "127.0.0.1", "--port", "0"];

/** Node's arguments for the built command. It believes `X-Forwarded-For`, so one client can be many households. */
export const BUILT_RELAY = [manifest.bin.silkparty, ...ON_LOOPBACK, "--trust-proxy"];
