// Runs in the browser.

import { lookOf } from "../../host/modes/looks.ts";
import { FieldView } from "../../host/view/field-view.ts";
import { modeOf } from "../../shared/modes/modes.ts";
import type { ShownSeat } from "../../shared/party/display.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { step } from "../../shared/sim/step.ts";
import { BusyScene } from "./busy-scene.ts";
import { SiegeScene } from "./siege-scene.ts";
import type { BenchScene } from "./tick.ts";

const WARM_UP_FRAMES = 200;
const FRAMES = 200;

const SEAT = {
  kind: "phone",
  team: "red",
  assisted: false,
  isAway: false,
  isCaptain: false,
  roundTripMs: 0,
  isSought: false,
  costume: { team: "red", member: 1, isBot: false },
} as const;

/** The script time of each frame, in milliseconds, with a tick between frames. */
export async function timeFrames(name: "busy" | "siege"): Promise<number[]> {
  const view = await FieldView.create(document.body);
  const scene: BenchScene = name === "busy" ? new BusyScene() : new SiegeScene();
  const { game } = scene;
  const mode = name === "busy" ? "feast" : "blight";
  const { isCooperative } = modeOf(mode);
  const look = lookOf(mode);
  const { scene: scenery } = look.place({ arena: game.content.arena?.id });
  const times: number[] = [];
  while (times.length < WARM_UP_FRAMES + FRAMES) {
    await new Promise(requestAnimationFrame);
    scene.topUp();
    view.notice(game, step(game, { commands: scene.commands() }), look);
    const startedAt = performance.now();
    const seatOf = (id: PlayerId): ShownSeat => ({ ...SEAT, id, name: `Player ${id}` });
    const moment = { game, blend: 0.5, seconds: startedAt / 1000, isCooperative, showsNames: false, seatOf };
    view.draw(moment, look, scenery);
    times.push(performance.now() - startedAt);
  }
  return times.slice(WARM_UP_FRAMES);
}
