import { setTimeout as sleep } from "node:timers/promises";

/** This catches a hang. It is far above what a slow machine needs. */
const PATIENCE_MS = 60_000;

/** Asks until there is an answer, and returns it. */
export async function waitFor<Answer>(
  what: string,
  ask: () => Answer | Promise<Answer>,
): Promise<NonNullable<Exclude<Answer, false>>> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
    const answer = await ask();
    if (answer) return answer as NonNullable<Exclude<Answer, false>>;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
