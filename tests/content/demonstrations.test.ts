import { expect, test } from "vitest";
import { say } from "../../shared/browser/say.ts";
import { DEMONSTRATION_SECONDS } from "../../shared/modes/demonstration.ts";
import { MODE_IDS, modeOf } from "../../shared/modes/modes.ts";
import { Enactment } from "../../shared/party/sideshows.ts";
import { ticks } from "../../shared/sim/tuning.ts";

test.each(MODE_IDS)("the demonstration of %s shows all that it should, with half a second to spare", (mode) => {
  const { caption, shows } = modeOf(mode).demonstration;
  const enactment = new Enactment(mode);
  const events = Array.from({ length: ticks(DEMONSTRATION_SECONDS - 0.5) }, () => enactment.tick()).flat();
  expect(shows.length).toBeGreaterThan(0);
  expect(events.map(({ type, what }) => what ?? type)).toEqual(expect.arrayContaining(shows));
  expect(say(caption).split(" ").length).toBeLessThanOrEqual(8);
});
