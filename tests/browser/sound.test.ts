import { afterAll, expect, test } from "vitest";
import { PRIORITY, Voices } from "../../host/audio/voices.ts";
import { TUNES } from "../../host/modes/feast/tunes.ts";
import { createMatch, playMatch } from "../../scripts/playtest/match.ts";
import { pilotFor } from "../../scripts/playtest/pilots.ts";
import { launchBrowser } from "../../scripts/support/browser.ts";
import { bundle } from "../../scripts/support/bundle.ts";
import { startServer } from "../../scripts/support/server.ts";
import { catalogue } from "../../shared/content/catalogue.ts";
import { createRandom } from "../../shared/math/random.ts";
import { step } from "../../shared/sim/step.ts";
import { ticks } from "../../shared/sim/tuning.ts";

const AUDIBLE_PEAK = 0.03;
const SILENT_PEAK = 0.0001;
const ARENAS = [...catalogue.arenas.keys()];
const BUG = -1;
const MEAL = { type: "ate", eater: "spider", prey: BUG, reversed: false };
const EVENTS = [
  MEAL,
  { ...MEAL, reversed: true },
  { type: "landed", asPlanned: true },
  { type: "landed", asPlanned: false },
  { type: "points", creature: "spider", change: 1, cause: "meal" },
  { type: "points", creature: "spider", change: -1, cause: "toll" },
  { type: "points", creature: "spider", change: 1, cause: "close-call" },
  { type: "powered", silk: "speedy" },
  { type: "powered", silk: "slow" },
  { type: "happened", what: "banked", amount: 7 },
  { type: "shoved", radius: 190, inwards: true },
  ...["jumped", "refused", "died", "bumped", "returned", "stuck", "left", "cut", "mended", "introduced"].map(
    (type) => ({
      type,
    }),
  ),
];

/** For each tick, the commands that changed. */
function recordMatch(options, seed, length) {
  const game = createMatch(options, seed);
  const pilots = game.world.spiders.map(({ player }, seat) => [
    player,
    pilotFor(options.mode, options.skill[seat % 4], player, createRandom(seat), seat),
  ]);
  const recording = [];
  for (let last = new Map(); recording.length < length && !game.world.outcome; ) {
    const commands = new Map(pilots.map(([player, pilot]) => [player, pilot.command(game)]));
    recording.push([...commands].filter(([player, command]) => last.get(player) !== command));
    step(game, { commands });
    last = commands;
  }
  return recording;
}

const script = await bundle("tests/support/sound-page.ts", "studio");
const browser = await launchBrowser();
const page = await browser.newPage();
const faults = [];
page.on("pageerror", (error) => faults.push(error.stack));
await page.addScriptTag({ content: script });
afterAll(() => browser.close());

async function hear(what, options) {
  const levels = await page.evaluate(
    async ([what, json]) => studio.measure(await studio[what](JSON.parse(json))),
    [what, JSON.stringify(options)],
  );
  expect(faults.splice(0)).toEqual([]);
  return levels;
}

test("the busiest 20 s of a 16-bot match are neither silent nor clipped, and mute silences them", async () => {
  const options = { mode: "feast", arena: "orchard", players: 16, skill: ["hard", "normal"] };
  const commandChanges = [];
  const eventsSoFar = [];
  let last = new Map();
  playMatch(options, 3, (_game, commands, events) => {
    commandChanges.push([...commands].filter(([player, command]) => last.get(player) !== command));
    eventsSoFar.push((eventsSoFar.at(-1) ?? 0) + events.length);
    last = commands;
  });
  const busyness = eventsSoFar.map((count, tick) => count - (eventsSoFar[tick - ticks(20)] ?? count));
  const recording = commandChanges.slice(0, busyness.indexOf(Math.max(...busyness)));
  const stretch = { options, seed: 3, recording, seconds: 20, withMusic: true };

  const { rms, peak } = await hear("match", stretch);
  expect(rms).toBeGreaterThan(0.04);
  expect(peak).toBeLessThan(0.95);
  expect((await hear("match", { ...stretch, seconds: 5, withMusic: false })).rms).toBeGreaterThan(0.02);
  const muted = await hear("match", { ...stretch, seconds: 2, muteAtSeconds: 1 });
  expect(muted.peak).toBeGreaterThan(AUDIBLE_PEAK);
  expect(muted.finalPeak).toBeLessThan(SILENT_PEAK);
});

test.each(["blight", "showtime", "closing-time"])(
  "a 16-bot match of %s is neither silent nor clipped",
  async (mode) => {
    const options = { mode, arena: "windowsill", players: 16, skill: ["hard", "random", "random", "random"] };
    const recording = recordMatch(options, 1, ticks(45));
    for (const withMusic of [true, false]) {
      const { rms, peak } = await hear("match", { options, seed: 1, recording, seconds: 8, withMusic });
      expect([rms > 0.01, peak < 0.95]).toEqual([true, true]);
    }
  },
);

test("every event sixteen times over in one tick does not clip", async () => {
  const { peak } = await hear("events", { events: Array(16).fill(EVENTS).flat(), across: 0 });
  expect(peak).toBeGreaterThan(0.3);
  expect(peak).toBeLessThan(1);
});

test("an event is louder on its own side", async () => {
  const onTheLeft = await hear("events", { events: [MEAL], across: 0.1 });
  const onTheRight = await hear("events", { events: [MEAL], across: 0.9 });
  expect(onTheLeft.left).toBeGreaterThan(2 * onTheLeft.right);
  expect(onTheRight.right).toBeGreaterThan(2 * onTheRight.left);
});

test("a bug's meal is quieter than a spider's", async () => {
  const bugs = await hear("events", { events: [{ ...MEAL, eater: BUG }] });
  expect(bugs.rms).toBeLessThan((await hear("events", { events: [MEAL] })).rms / 2);
});

test("every event and cue is audible, and ends", async () => {
  const cues = ["count", "go", "join", "menu", "win", "lose", "card"].map((name) => ["cue", name]);
  for (const [what, options] of [...EVENTS.map((event) => ["events", { events: [event] }]), ...cues]) {
    const { peak, finalPeak } = await hear(what, options);
    expect(peak, JSON.stringify(options)).toBeGreaterThan(AUDIBLE_PEAK);
    expect(finalPeak, JSON.stringify(options)).toBeLessThan(SILENT_PEAK);
  }
});

test.each(ARENAS)("the %s tune is sparse in the lobby, fuller when urgent, and stops in a pause", async (arena) => {
  const play = (seconds, urgency, ...moods) =>
    hear("music", { seconds, scenes: moods.map((mood) => ({ arena, mood, urgency })) });
  const [lobby, calm, urgent] = [await play(4, 0, "lobby"), await play(4, 0, "match"), await play(4, 1, "match")];
  expect(lobby.peak).toBeGreaterThan(AUDIBLE_PEAK);
  expect(calm.rms).toBeGreaterThan(lobby.rms);
  expect(urgent.rms).toBeGreaterThan(calm.rms);
  expect((await play(2, 0, "match", "paused")).finalPeak).toBeLessThan(SILENT_PEAK);
});

test("each arena has a tune in a key of its own, with whole bars that open on a note of their chord", () => {
  const tunes = ARENAS.map((arena) => TUNES[arena]);
  expect(new Set(tunes.map(({ key }) => key.tonic % 12)).size).toBe(ARENAS.length);
  for (const { a, b, bass, chords, drums } of tunes) {
    expect([a.length, b.length]).toEqual([8, 8]);
    for (const pattern of [chords.pattern, ...[...a, ...b, ...drums].map((row) => row.at(-1))]) {
      expect(pattern.split(" "), pattern).toHaveLength(bass.split(" ").length);
    }
    for (const [chord, melody] of [...a, ...b]) {
      expect([0, 2, 4], melody).toContain((Number.parseInt(melody, 10) - chord + 14) % 7);
    }
  }
});

test("voices keep a gap within a kind, and room for what matters", () => {
  const voices = new Voices();
  const admit = (kind, priority, now) => voices.admit({ kind, priority, gapSeconds: 0.2 }, now, 1);
  expect([0, 0.1, 0.3].map((now) => admit("jump", PRIORITY.routine, now))).toEqual([true, false, true]);
  expect(admit("flutter", PRIORITY.background, 0.4)).toBe(false);
  expect(admit("death", PRIORITY.vital, 0.4)).toBe(true);
  expect(admit("flutter", PRIORITY.background, 2)).toBe(true);
});

test("a click unlocks the sound, nothing plays while it is locked, muted or hidden, and settings are kept", async () => {
  const server = await startServer();
  const tab = await browser.newPage();
  const button = (name) => tab.getByRole("button", { name });
  const isPressed = (name) => expect.poll(() => button(name).getAttribute("aria-pressed"));
  const playsCue = (name) =>
    tab.evaluate((name) => {
      const before = tonesStarted;
      sound.cue(name);
      return tonesStarted > before;
    }, name);
  const open = async () => {
    await tab.goto(`${server.url}/healthz`);
    await tab.evaluate(`${script}; studio.showControl()`);
  };
  try {
    await open();
    expect(await playsCue("win")).toBe(false);
    await button("Click for sound").click();
    await isPressed("Mute").toBe("false");
    expect(await tab.evaluate(() => tonesStarted)).toBe(0);
    expect(await playsCue("win")).toBe(true);

    await button("Volume 2").click();
    expect(await tab.evaluate(() => document.activeElement.tagName)).toBe("BODY");
    await tab.keyboard.press("m");
    await isPressed("Mute").toBe("true");
    expect(await playsCue("go")).toBe(false);

    await open();
    await tab.keyboard.press("a");
    await isPressed("Mute").toBe("true");
    await button("Mute").click();
    await isPressed("Volume 2").toBe("true");
    await isPressed("Volume 3").toBe("false");
    await tab.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
    await tab.keyboard.press("m");
    expect(await tab.evaluate(() => sound.loudness.isMuted)).toBe(false);
    await tab.evaluate(() => void Object.defineProperty(document, "hidden", { value: true }));
    expect(await playsCue("go")).toBe(false);
  } finally {
    await tab.close();
    await server.close();
  }
});
