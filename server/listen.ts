import { once } from "node:events";
import { connect } from "node:net";
import type { FastifyInstance } from "fastify";
import type { Flags } from "./flags.ts";
import { isAllInterfaces, type Listening, originOf } from "./invitations.ts";

const PORTS_TRIED = 50;
const LAST_PORT = 65_535;
const FIRST_UNPRIVILEGED_PORT = 1024;
/** How far on to try next, for each error that another port may mend. Windows reserves ports by the hundred. */
const STEPS: Readonly<Record<string, number>> = { EADDRINUSE: 1, EACCES: 100 };
const PROBE_MS = 500;

/** Listens as the flags say. What it throws tells the user what to do. */
export async function listen(app: FastifyInstance, { host, port: first, portWasChosen }: Flags): Promise<void> {
  for (let port = first, tries = 1; ; tries++) {
    const error = await tryToListen(app, host, port);
    if (!error) return;
    const step = STEPS[error.code ?? ""];
    if (!step || portWasChosen || tries === PORTS_TRIED || port + step > LAST_PORT) {
      throw new Error(adviceFor(error.code, host, port) ?? String(error), { cause: error });
    }
    port += step;
  }
}

/** The address at which this computer's browser finds the host page. */
export async function hostPageUrl({ host, port }: Listening): Promise<string> {
  if (!isAllInterfaces(host)) return `${originOf(host, port)}/host`;
  // A browser tries `localhost` on IPv6 first, where the same port may be another program's.
  const isShadowed = host === "0.0.0.0" && (await isAnswered("::1", port));
  return `${originOf(isShadowed ? "127.0.0.1" : "localhost", port)}/host`;
}

async function tryToListen(app: FastifyInstance, host: string, port: number): Promise<NodeJS.ErrnoException | null> {
  // macOS and Windows let us listen on all interfaces while another program has loopback, and it gets the browser.
  const loopbacks = { "0.0.0.0": ["127.0.0.1"], "::": ["127.0.0.1", "::1"] }[host] ?? [];
  for (const loopback of port === 0 ? [] : loopbacks) {
    if (await isAnswered(loopback, port)) return Object.assign(new Error("Loopback is taken"), { code: "EADDRINUSE" });
  }
  return app.listen({ host, port }).then(
    () => null,
    (error) => error,
  );
}

async function isAnswered(loopback: string, port: number): Promise<boolean> {
  const socket = connect({ host: loopback, port });
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(PROBE_MS) });
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

function adviceFor(code: string | undefined, host: string, port: number): string | null {
  switch (code) {
    case "EADDRINUSE":
      return `Port ${port} is already in use. Stop the program that is using it, or choose another with --port.`;
    case "EACCES":
      return port < FIRST_UNPRIVILEGED_PORT
        ? `This user may not listen on port ${port}. Choose one above 1023 with --port.`
        : `The system has reserved port ${port}, as Windows does for Hyper-V and WSL. Choose another with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `'${host}' is not an address of this machine. Leave --host out to listen on all of them.`;
    default:
      return null;
  }
}
