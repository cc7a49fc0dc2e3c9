// Plays the real pages in the engines that `npm test` does not: both the big screen and a phone, in each.
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { closingAfter } from "../support/closing.ts";
import { proveDrawing } from "../support/drawing.ts";
import type { Inspection } from "../support/host-page.ts";
import { PORTRAIT } from "../support/phone-page.ts";
import { proveJumping, proveSteering } from "../support/playable.ts";
import { startServer } from "../support/server.ts";
import { waitFor } from "../support/waiting.ts";
import type { Engine } from "./engine.ts";
import { firefox } from "./firefox.ts";
import { handsOn } from "./hands.ts";
import { webkit } from "./webkit.ts";

const BIG_SCREEN = { width: 1280, height: 720 };

const play = (engine: Engine): Promise<string> =>
  closingAfter(async (keep) => {
    const { port } = keep(await startServer());
    const refuser = keep(createServer((socket) => socket.destroy()).listen(0, "127.0.0.1"));
    await once(refuser, "listening");
    const deadEnd = (refuser.address() as AddressInfo).port;

    const url = `http://${engine.hostName}:${port}/host?seed=1&bots=0`;
    const host = await engine.open({ url, size: BIG_SCREEN, deadEnd }, keep);
    const screen = { inspect: () => host.evaluate<Inspection | undefined>("window.silkparty?.inspect()") };
    const joinUrl = await waitFor("a room", async () => (await screen.inspect())?.joinUrl);
    const phone = await engine.open({ url: joinUrl, size: PORTRAIT, deadEnd }, keep);

    const hands = handsOn(phone);
    const walked = await proveSteering(screen, hands);
    const jumped = await proveJumping(screen, hands);
    await proveDrawing(host);
    return `(${phone.version}) drew the arena, walked ${Math.round(walked)} u and jumped ${Math.round(jumped)} u, with ${engine.input}.`;
  });

// So that Ctrl-C runs the exit handlers, which stop the browsers.
process.once("SIGINT", () => process.exit(1));

for (const engine of [firefox, webkit]) {
  try {
    console.log(engine.name, await play(engine));
  } catch (error) {
    console.error(engine.name, "failed:", error);
    process.exitCode = 1;
  }
}
