// Runs in the browser.
import { h, render } from "preact";
import { Mixer } from "../../host/audio/mixer.ts";
import { Sound } from "../../host/audio/sound.ts";
import { lookOf } from "../../host/modes/looks.ts";
import { SoundControl } from "../../host/screens/sound-control.tsx";
import { createMatch, startOf } from "../../scripts/playtest/match.ts";
import { pointIn } from "../../shared/math/rect.ts";
import { step } from "../../shared/sim/step.ts";
import { TICK_SECONDS, ticks } from "../../shared/sim/tuning.ts";

const SAMPLE_RATE = 44_100;
const TICKS_PER_SCENE = 3;
/** A limiter starts shut, and takes this long to open. */
const WARM_UP_TICKS = 18;
const DUEL = { mode: "feast", arena: "windowsill", players: 2, skill: [] };

/** Renders `seconds` of sound, and calls `onTick(mixer, tick)` as the game would. */
async function record(seconds, onTick) {
  const context = new OfflineAudioContext(2, (seconds + WARM_UP_TICKS * TICK_SECONDS) * SAMPLE_RATE, SAMPLE_RATE);
  const mixer = new Mixer(context, 1);
  for (let tick = 0; tick < ticks(seconds); tick++) {
    context.suspend((WARM_UP_TICKS + tick) * TICK_SECONDS).then(() => {
      try {
        onTick(mixer, tick);
      } finally {
        context.resume();
      }
    });
  }
  return context.startRendering();
}

function levelsOf(samples) {
  let [peak, energy] = [0, 0];
  for (const sample of samples) {
    peak = Math.max(peak, Math.abs(sample));
    energy += sample * sample;
  }
  return { peak, rms: Math.sqrt(energy / samples.length) };
}

/** The levels of a recording, and the peak of its last half second. */
export function measure(buffer) {
  const [left, right] = [0, 1].map((channel) => levelsOf(buffer.getChannelData(channel)));
  return {
    left: left.rms,
    right: right.rms,
    rms: (left.rms + right.rms) / 2,
    peak: Math.max(left.peak, right.peak),
    finalPeak: levelsOf(buffer.getChannelData(0).subarray(-SAMPLE_RATE / 2)).peak,
  };
}

/** `recording` has, for each tick, the commands that changed. Its last `seconds` are heard. */
export function match({ options, seed, recording, seconds, withMusic, muteAtSeconds }) {
  const game = createMatch(options, seed);
  const { place, sounds } = lookOf(options.mode);
  const { tune } = place(startOf(options, seed).options);
  const firstHeard = recording.length - ticks(seconds);
  for (const commands of recording.slice(0, firstHeard)) step(game, { commands });
  return record(seconds, (mixer, tick) => {
    if (tick === ticks(muteAtSeconds)) mixer.setGain(0);
    if (withMusic && tick % TICKS_PER_SCENE === 0) mixer.setMusic({ tune, mood: "match", urgency: 1 });
    mixer.notice(game, step(game, { commands: recording[firstHeard + tick] }), sounds);
  });
}

/** All at once, `across` of the way over the field. A creature given as "spider" is a real one. */
export function events({ events, across = 0.5 }) {
  const game = createMatch(DUEL, 1);
  const at = pointIn(game.world.field, across, 0.5);
  const real = JSON.parse(JSON.stringify(events), (_key, value) =>
    value === "spider" ? game.world.spiders[0].id : value,
  ).map((event) => ({ ...event, at }));
  return record(2, (mixer, tick) => tick === 0 && mixer.notice(game, real, lookOf(DUEL.mode).sounds));
}

export const cue = (name) => record(3, (mixer, tick) => tick === 0 && mixer.cue(name));

/** Each scene lasts an equal share of the time. */
export const music = ({ scenes, seconds }) =>
  record(seconds, (mixer, tick) => {
    const { arena, mood, urgency } = scenes[Math.floor((tick / ticks(seconds)) * scenes.length)];
    if (tick % TICKS_PER_SCENE === 0) mixer.setMusic({ tune: lookOf("feast").place({ arena }).tune, mood, urgency });
  });

/** The real sound and its control, refreshed as on the big screen. `window.tonesStarted` counts what is played. */
export function showControl() {
  const { start } = OscillatorNode.prototype;
  window.tonesStarted = 0;
  OscillatorNode.prototype.start = function (when) {
    window.tonesStarted++;
    start.call(this, when);
  };
  window.sound = new Sound(() => localStorage);
  setInterval(() => render(h(SoundControl, { sound: window.sound }), document.body), 50);
}
