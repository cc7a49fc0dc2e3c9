import { resolve } from "node:path";
import { type AppOptions, createApp, listeningOf } from "../../server/app.ts";
import { PARTY_HOST } from "./browser.ts";

export interface RunningServer {
  readonly port: number;
  /** For clients in Node. */
  readonly url: string;
  /** For pages. */
  readonly partyUrl: string;
  close(): Promise<void>;
}

/** The real app with the built pages, on loopback. */
export async function startServer({
  port: wanted = 0,
  ...options
}: Partial<AppOptions> & { port?: number } = {}): Promise<RunningServer> {
  const app = await createApp({
    pagesDirectory: resolve("dist/pages"),
    ...options,
  });
  await app.listen({ host: "127.0.0.1", port: wanted });
  const { port } = listeningOf(app, undefined);
  return { port, url: `http://127.0.0.1:${port}`, partyUrl: `http://${PARTY_HOST}:${port}`, close: () => app.close() };
}
