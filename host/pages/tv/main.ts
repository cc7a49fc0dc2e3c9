import { guardAgainstDoubleTaps } from "../../../shared/browser/double-tap.ts";
import { speakLanguage } from "../../../shared/browser/language.ts";
import { keepTextLive } from "../../../shared/browser/live-text.ts";
import { keepScreenAwake } from "../../../shared/browser/wake-lock.ts";
import { readAddress } from "../../../shared/party/address.ts";
import { inspect } from "../../../shared/party/inspect.ts";
import { isAfterMatch } from "../../../shared/party/party.ts";
import { sourceOf } from "../../../shared/party/source.ts";
import { Sound } from "../../audio/sound.ts";
import { listenToGamepads } from "../../input/gamepads.ts";
import { listenToKeyboards } from "../../input/keyboards.ts";
import { localSeating } from "../../input/local-player.ts";
import { hideIdlePointer } from "../../input/pointer.ts";
import { listenForWebs } from "../../input/web-sources.ts";
import { RelayLink } from "../../net/relay-link.ts";
import { BUILD_NAME } from "../build-name.ts";
import { BigScreen } from "./big-screen.tsx";
import { DebugOverlay } from "./debug-overlay.ts";
import { FixedStep } from "./fixed-step.ts";
import { KeptParty } from "./kept-party.ts";

/** Panels and phones are refreshed this often. The same timer keeps the game in time when frames are slow. */
const REFRESH_MS = 50;
/** For a tab that crashes. One that is reloaded saves as it goes. */
const SAVE_MS = 1500;

function hostParty(): KeptParty {
  // The language is the page's, and another one is no reason to set the party up afresh.
  const query = location.search.replace(/[?&]lang=[^&]*/g, "").replace(/^&/, "?");
  const setUp = readAddress(new URLSearchParams(query));
  const kept = new KeptParty(setUp, { query, build: BUILD_NAME }, () => performance.now());
  const { runner, recorder } = kept;
  const link = new RelayLink({ runner, recorder, build: BUILD_NAME }, location.origin, () => sessionStorage);
  const source = sourceOf(runner, recorder, (played) => link.audience.broadcaster?.follow(played));
  const screen = new BigScreen(source, new Sound(() => localStorage), link.status, setUp.problems);
  const seating = localSeating(runner);
  const localInputs = [listenToKeyboards(seating), listenToGamepads(seating)];
  const fixedStep = new FixedStep();
  const debug = new DebugOverlay(runner);

  function advance({ isDrawing }: { isDrawing: boolean }): void {
    for (const poll of localInputs) poll();
    for (let due = fixedStep.ticksDue(performance.now()); due > 0; due--) screen.tick();
    link.audience.broadcaster?.flush({ isDrawing });
  }

  function refresh(): void {
    runner.dispatch({ type: "set-hidden", isHidden: document.hidden });
    runner.guard(() => {
      advance({ isDrawing: false });
      link.review();
    });
    kept.saveRecords();
    // A new screen changes all the phones and all the panels at once, which is too much for one task.
    setTimeout(() => runner.guard(() => screen.showPanels()));
  }

  function drawFrame(ms: number): void {
    requestAnimationFrame(drawFrame);
    screen.noteFrame(ms);
    const startedAt = performance.now();
    runner.guard(() => advance({ isDrawing: true }));
    screen.drawField(fixedStep.blend, (frame) => debug.draw(frame));
    debug.noteFrame(startedAt, performance.now());
  }

  Object.assign(window, {
    silkparty: Object.freeze({ inspect: () => inspect(source.describe(), link.status.invitation?.url ?? null) }),
  });
  listenForWebs((text) => runner.dispatch({ type: "bring-webs", text }));
  keepTextLive();
  guardAgainstDoubleTaps();
  hideIdlePointer();
  keepScreenAwake();
  document.addEventListener("visibilitychange", refresh);
  setInterval(refresh, REFRESH_MS);
  setInterval(() => {
    // Each half of each save gets a task of its own, so that no two hold up one frame together.
    const later = (work: () => void): unknown => setTimeout(work, REFRESH_MS);
    kept.saveParty(later);
    // During a match the best moment keeps changing, and is not worth a frame.
    if (isAfterMatch(runner.party.screen)) setTimeout(() => kept.saveReplay(later), SAVE_MS / 2);
  }, SAVE_MS);
  window.addEventListener("pagehide", () => {
    kept.saveParty();
    kept.saveReplay();
  });
  window.addEventListener("storage", () => kept.loadRecords());
  screen.openField().then(() => requestAnimationFrame(drawFrame));
  return kept;
}

// Guests are named in the page's language, so the room opens only when its words have come.
let hosted: KeptParty | undefined;
speakLanguage(() => hosted?.followLanguage()).then(() => (hosted = hostParty()));
