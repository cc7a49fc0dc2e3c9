// Runs in the browser.

import { FieldView } from "../../host/view/field-view.ts";
import { step } from "../../shared/sim/step.ts";
import { BusyScene } from "./busy-scene.ts";
import { SiegeScene } from "./siege-scene.ts";
import type { BenchScene } from "./tick.ts";

const WARM_UP_FRAMES = 200;
const FRAMES = 200;

/** The script time of each frame, in milliseconds, with a tick between frames. */
export async function timeFrames(name: "busy" | "siege"): Promise<number[]> {
  const view = await FieldView.create(document.body);
  const scene: BenchScene = name === "busy" ? new BusyScene() : new SiegeScene();
  const { game } = scene;
  const times: number[] = [];
  while (times.length < WARM_UP_FRAMES + FRAMES) {
    await new Promise(requestAnimationFrame);
    scene.topUp();
    view.notice(game, step(game, scene.commands()));
    const startedAt = performance.now();
    view.draw({
      game,
      blend: 0.5,
      seconds: startedAt / 1000,
      showsName: () => false,
      seatOf: (player) => ({
        name: `Player ${player}`,
        device: { kind: "phone", id: "" },
        droppedAt: null,
        roundTripMs: 0,
        soughtUntil: -Infinity,
      }),
    });
    times.push(performance.now() - startedAt);
  }
  return times.slice(WARM_UP_FRAMES);
}
