import { guardAgainstDoubleTaps } from "../shared/browser/double-tap.ts";
import { keepTextLive } from "../shared/browser/live-text.ts";
import { keepScreenAwake } from "../shared/browser/wake-lock.ts";
import { followWithSound } from "./audio/follow-party.ts";
import { Sound } from "./audio/sound.ts";
import { elementNamed, showField, showPanels } from "./display.tsx";
import { listenToGamepads } from "./input/gamepads.ts";
import { listenToKeyboards } from "./input/keyboards.ts";
import { hideIdlePointer } from "./input/pointer.ts";
import { FixedStep } from "./loop.ts";
import { openingLevel } from "./modes/hostings.ts";
import { RelayLink } from "./net/relay-link.ts";
import { readSettings } from "./party/address-settings.ts";
import { inspect } from "./party/inspect.ts";
import { Keepsake } from "./party/keepsake.ts";
import { DebugOverlay } from "./view/debug-overlay.ts";
import { FieldView } from "./view/field-view.ts";

/** Panels and phones are refreshed this often. The same timer keeps the game in time when frames are slow. */
const REFRESH_MS = 50;
/** For a tab that crashes. One that is reloaded saves as it goes. */
const SAVE_MS = 1500;

const { settings, problems } = readSettings(new URLSearchParams(location.search), (mode) =>
  openingLevel(mode, () => localStorage),
);
const keepsake = new Keepsake(() => sessionStorage, { query: location.search, build: import.meta.url });
const party = keepsake.open(settings, { now: () => performance.now(), shelf: () => localStorage });
const link = new RelayLink(party, location.origin, () => sessionStorage);
const localInputs = [listenToKeyboards(party), listenToGamepads(party)];
const fixedStep = new FixedStep();
const debug = new DebugOverlay(party);
const sound = new Sound(() => localStorage);
const cueSounds = followWithSound(party, sound);
let view: FieldView | undefined;

function advance(): void {
  for (const poll of localInputs) poll();
  party.review();
  for (let due = fixedStep.ticksDue(performance.now()); due > 0; due--) {
    const { game, events } = party.tick();
    view?.notice(game, events);
    // Bots behind the lobby, and replays, are seen and not heard.
    if (game === party.game) sound.notice(game, events);
  }
}

function refresh(): void {
  party.isHidden = document.hidden;
  party.survive(() => {
    advance();
    link.review();
    cueSounds();
    showPanels(party, link, sound, problems);
  });
}

function drawFrame(): void {
  requestAnimationFrame(drawFrame);
  const startedAt = performance.now();
  party.survive(advance);
  if (view) showField(party, view, fixedStep.blend, (frame) => debug.draw(frame));
  debug.noteFrame(startedAt, performance.now());
}

Object.assign(window, { silkparty: Object.freeze({ inspect: () => inspect(party, link.invitation?.url ?? null) }) });
keepTextLive();
guardAgainstDoubleTaps();
hideIdlePointer();
document.addEventListener("visibilitychange", refresh);
keepScreenAwake();
setInterval(refresh, REFRESH_MS);
setInterval(() => keepsake.save(party), SAVE_MS);
window.addEventListener("pagehide", () => keepsake.save(party));
// Not awaited at the top level: Pixi loads its renderers as chunks that import this one, and would deadlock.
FieldView.create(elementNamed("field")).then((created) => {
  view = created;
  drawFrame();
});
