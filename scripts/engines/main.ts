// Plays the real pages in the engines that `npm test` does not: both the big screen and a phone, in each.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { bundle } from "../support/bundle.ts";
import { closingAfter, type Keep } from "../support/closing.ts";
import { proveDrawing } from "../support/drawing.ts";
import type { Inspection } from "../support/host-page.ts";
import { PORTRAIT } from "../support/phone-page.ts";
import { proveJumping, proveSteering } from "../support/playable.ts";
import { recordMatch } from "../support/recording.ts";
import { startServer } from "../support/server.ts";
import { waitFor } from "../support/waiting.ts";
import type { Engine, Tab } from "./engine.ts";
import { firefox } from "./firefox.ts";
import { handsOn } from "./hands.ts";
import { proveWatching } from "./watching.ts";
import { webkit } from "./webkit.ts";

const BIG_SCREEN = { width: 1280, height: 720 };
/** Software drawing of any more could not keep up with a hurried Cup. */
const SMALL_SCREEN = { width: 480, height: 270 };

const matches = MODE_IDS.map((mode) => ({ mode, ...recordMatch(mode) }));
const replayer = await bundle("scripts/support/recording.ts", "recordings");

/** Node and Chromium are both V8, so only another engine can show that the simulation is deterministic. */
async function proveReplays(tab: Tab): Promise<void> {
  await tab.evaluate(`void (window.recordings = (() => { ${replayer}; return recordings; })())`);
  for (const { mode, recording, hash } of matches) {
    const replayed = await tab.evaluate<string>(`recordings.replay(${JSON.stringify(recording)})`);
    if (replayed !== hash) throw new Error(`${mode} ends with the hash ${replayed} here, and ${hash} in Node`);
  }
}

async function openDeadEnd(keep: Keep): Promise<number> {
  const refuser = keep(createServer((socket) => socket.destroy()).listen(0, "127.0.0.1"));
  await once(refuser, "listening");
  return (refuser.address() as AddressInfo).port;
}

const play = (engine: Engine): Promise<string> =>
  closingAfter(async (keep) => {
    const { port } = keep(await startServer());
    const deadEnd = await openDeadEnd(keep);

    const url = `http://${engine.hostName}:${port}/host?mode=feast&seed=1&bots=0`;
    const host = await engine.open({ url, size: BIG_SCREEN, deadEnd }, keep);
    const screen = { inspect: () => host.evaluate<Inspection | undefined>("window.silkparty?.inspect()") };
    const joinUrl = await waitFor("a room", async () => (await screen.inspect())?.joinUrl);
    const phone = await engine.open({ url: joinUrl, size: PORTRAIT, deadEnd }, keep);

    const hands = handsOn(phone);
    const walked = await proveSteering(screen, hands);
    const jumped = await proveJumping(screen, hands);
    await proveDrawing(host);
    await proveReplays(phone);
    return `(${phone.version}) drew the arena, walked ${Math.round(walked)} u and jumped ${Math.round(jumped)} u, with ${engine.input}. Its replays end as Node's do.`;
  });

const watch = (engine: Engine): Promise<string> =>
  closingAfter(async (keep) => {
    const { port, url } = keep(await startServer());
    const deadEnd = await openDeadEnd(keep);
    const open = (code: string): Promise<Tab> =>
      engine.open({ url: `http://${engine.hostName}:${port}/watch/${code}`, size: SMALL_SCREEN, deadEnd }, keep);
    return `watched a whole Cup, and all ${await proveWatching({ url, build: readFileSync("dist/source.sha256", "utf8") }, open, keep)} hashes agreed.`;
  });

// So that Ctrl-C runs the exit handlers, which stop the browsers.
process.once("SIGINT", () => process.exit(1));

for (const { mode, recording, hash } of matches)
  console.log(`${mode}: ${recording.inputs.length} ticks end at ${hash}`);
for (const engine of [firefox, webkit]) {
  try {
    console.log(engine.name, await play(engine));
    console.log(engine.name, await watch(engine));
  } catch (error) {
    console.error(engine.name, "failed:", error);
    process.exitCode = 1;
  }
}
