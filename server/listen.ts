import type { FastifyInstance } from "fastify";
import type { Flags } from "./flags.ts";

const PORTS_TRIED = 50;

/** Listens as the flags say. What it throws tells the user what to do. */
export async function listen(app: FastifyInstance, { host, port: first, portWasChosen }: Flags): Promise<void> {
  for (let port = first; ; port++) {
    try {
      await app.listen({ host, port });
      return;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EADDRINUSE" && !portWasChosen && port < first + PORTS_TRIED) continue;
      throw new Error(adviceFor(code, host, port) ?? String(error), { cause: error });
    }
  }
}

function adviceFor(code: string | undefined, host: string, port: number): string | null {
  switch (code) {
    case "EADDRINUSE":
      return `Port ${port} is already in use. Stop the program that is using it, or choose another with --port.`;
    case "EACCES":
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `'${host}' is not an address of this machine. Leave --host out to listen on all of them.`;
    default:
      return null;
  }
}
