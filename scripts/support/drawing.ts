import { PNG } from "pngjs";
import { waitFor } from "./waiting.ts";

/** A painted arena has thousands. A blank canvas has one. */
const PAINTED_COLOURS = 1000;

interface Shown {
  evaluate(expression: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
}

/** Throws unless a host page shows a picture that moves. It hides the panels, which would pass for one. */
export async function proveDrawing(page: Shown): Promise<void> {
  const look = async (): Promise<Buffer> => PNG.sync.read(Buffer.from(await page.screenshot())).data;
  await page.evaluate(`void (document.getElementById("screens").style.display = "none")`);
  const first = await waitFor("the arena to be drawn", async () => {
    const pixels = await look();
    return coloursIn(pixels) >= PAINTED_COLOURS && pixels;
  });
  await waitFor("the picture to move", async () => !first.equals(await look()));
}

function coloursIn(pixels: Buffer): number {
  const colours = new Set<number>();
  for (let offset = 0; offset < pixels.length; offset += 4) colours.add(pixels.readUInt32BE(offset));
  return colours.size;
}
