import { advance, type Vec } from "../../shared/math/vec.ts";
import { type Control, THUMB_TRAVEL } from "../support/phone-page.ts";
import type { Hands } from "../support/playable.ts";
import { waitFor } from "../support/waiting.ts";
import type { Tab } from "./engine.ts";

/** Works a phone page through whatever input its driver has. */
export function handsOn(tab: Tab): Hands {
  const touching = new Map<Control, Vec>();
  async function touch(control: Control): Promise<Vec> {
    const { x, y, width, height } = await waitFor(`the ${control} to show`, () =>
      tab.evaluate<DOMRect | undefined>(
        `document.querySelector('[data-control="${control}"]')?.getBoundingClientRect().toJSON()`,
      ),
    );
    const centre = { x: x + width / 2, y: y + height / 2 };
    touching.set(control, centre);
    await tab.press(control, centre);
    return centre;
  }
  return {
    touch,
    async steer(direction) {
      await tab.moveStick(advance(touching.get("joystick") ?? (await touch("joystick")), direction, THUMB_TRAVEL));
    },
    async lift(...controls) {
      for (const control of controls) if (touching.delete(control)) await tab.release(control);
    },
  };
}
