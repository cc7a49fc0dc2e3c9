import { expect, onTestFinished, test, vi } from "vitest";
import { Thumbs } from "../../shared/browser/thumbs.ts";

function thumbsOnFakeClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const sent = [];
  return { sent, thumbs: new Thumbs((command) => sent.push(command)) };
}

function movesHeldBack(gaps) {
  const { sent, thumbs } = thumbsOnFakeClock();
  return gaps.filter((gap, move) => {
    vi.advanceTimersByTime(gap);
    thumbs.steer(1, move);
    return sent.at(-1).y !== move;
  });
}

test("a busy thumb sends 60 commands a second after a burst of 13, its last change included, and then a heartbeat", () => {
  const { sent, thumbs } = thumbsOnFakeClock();
  for (let ms = 1; ms <= 1000; ms++) {
    thumbs.steer(ms / 1000, 0);
    vi.advanceTimersByTime(1);
  }
  expect(sent.length).toSatisfy((count) => count > 50 && count <= 73);
  vi.advanceTimersByTime(35);
  expect(sent.at(-1).x).toBe(1);
  sent.length = 0;
  vi.advanceTimersByTime(1000);
  expect(sent).toHaveLength(8);
});

test("no move is held back when a frame brings two and another none", () => {
  const gaps = Array.from({ length: 20 }, () => [17, 14, 3, 16, 3, 31, 33]).flat();
  expect(movesHeldBack(gaps)).toEqual([]);
});

test("no move is held back in a turn of a fifth of a second on a 120 Hz screen, turn after turn", () => {
  const gaps = Array.from({ length: 5 }, () => [250, ...Array(23).fill(1000 / 120)]).flat();
  expect(movesHeldBack(gaps)).toEqual([]);
});

test("an aim that is made and let go between two sends still arrives, with its release", () => {
  const { sent, thumbs } = thumbsOnFakeClock();
  for (let move = 1; move <= 20; move++) thumbs.steer(move / 20, 0);
  sent.length = 0;
  thumbs.press();
  thumbs.steer(0, 1);
  thumbs.steer(0, 0);
  thumbs.release();
  vi.advanceTimersByTime(40);
  expect(sent).toMatchObject([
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
