import { expect, onTestFinished, test, vi } from "vitest";
import { Thumbs } from "../../shared/browser/thumbs.ts";

function thumbsOnFakeClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const sent = [];
  return { sent, thumbs: new Thumbs((command) => sent.push(command)) };
}

test("a busy thumb sends at most 60 commands a second, its last change included, and then a heartbeat", () => {
  const { sent, thumbs } = thumbsOnFakeClock();
  for (let ms = 1; ms <= 1000; ms++) {
    thumbs.steer(ms / 1000, 0);
    vi.advanceTimersByTime(1);
  }
  expect(sent.length).toSatisfy((count) => count > 50 && count <= 62);
  vi.advanceTimersByTime(35);
  expect(sent.at(-1).x).toBe(1);
  sent.length = 0;
  vi.advanceTimersByTime(1000);
  expect(sent).toHaveLength(8);
});

test("an aim that is made and let go between two sends still arrives, with its release", () => {
  const { sent, thumbs } = thumbsOnFakeClock();
  thumbs.press();
  thumbs.steer(0, 1);
  thumbs.steer(0, 0);
  thumbs.release();
  vi.advanceTimersByTime(40);
  expect(sent.slice(1)).toMatchObject([
    { y: 1, releases: 1 },
    { y: 0, releases: 1 },
  ]);
});

test.each([
  [50, 1],
  [120, 0],
])("a release %i ms after the stick was let go carries an aim of %i", (gapMs, y) => {
  const { sent, thumbs } = thumbsOnFakeClock();
  thumbs.press();
  thumbs.steer(0, 1);
  vi.advanceTimersByTime(300);
  thumbs.steer(0, 0);
  vi.advanceTimersByTime(gapMs);
  thumbs.release();
  vi.advanceTimersByTime(40);
  expect([sent.find(({ releases }) => releases === 1).y, sent.at(-1).y]).toEqual([y, 0]);
});
