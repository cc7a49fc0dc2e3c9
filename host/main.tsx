import { render } from "preact";
import { listenToGamepads } from "./input/gamepads.ts";
import { listenToKeyboards } from "./input/keyboards.ts";
import { listenToMenuKeys } from "./input/menu-keys.ts";
import { FixedStep } from "./loop.ts";
import { RelayLink } from "./net/relay-link.ts";
import { inspect } from "./party/inspect.ts";
import { Party } from "./party/party.ts";
import { readSettings } from "./party/settings.ts";
import { Screens } from "./screens/screens.tsx";
import { DebugOverlay } from "./view/debug-overlay.ts";
import { FieldView } from "./view/field-view.ts";

/** Panels and phones are refreshed this often. The same timer keeps the game in time when frames are slow. */
const REFRESH_MS = 50;

const { settings, problems } = readSettings(new URLSearchParams(location.search));
const party = new Party(settings, { now: () => performance.now(), shelf: () => localStorage });
const link = new RelayLink(party, location.origin, () => sessionStorage);
const localInputs = [listenToKeyboards(party), listenToGamepads(party)];
const fixedStep = new FixedStep();
const debug = new DebugOverlay(party);
let view: FieldView | undefined;

function advance(): void {
  for (const poll of localInputs) poll();
  party.review();
  for (let due = fixedStep.ticksDue(performance.now()); due > 0; due--) {
    const events = party.tick();
    view?.notice(party.game, events);
  }
}

function refresh(): void {
  party.isHidden = document.hidden;
  advance();
  link.publish();
  render(
    <Screens party={party} link={link} problems={problems} />,
    document.getElementById("screens") ?? document.body,
  );
}

function drawFrame(): void {
  requestAnimationFrame(drawFrame);
  const startedAt = performance.now();
  advance();
  view?.draw(
    {
      game: party.game,
      blend: party.isRunning ? fixedStep.blend : 1,
      seconds: performance.now() / 1000,
      seatOf: (player) => party.seats.withId(player),
      showNames: party.stage.screen === "lobby" || !party.isRunning,
    },
    (frame) => debug.draw(frame),
  );
  debug.noteFrame(startedAt, performance.now());
}

function keepScreenAwake(): void {
  // Refused on low battery, and absent outside a secure context. The game plays on either way.
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

Object.assign(window, { silkparty: Object.freeze({ inspect: () => inspect(party, link.invitation?.url ?? null) }) });
listenToMenuKeys(party);
document.addEventListener("visibilitychange", refresh);
document.addEventListener("visibilitychange", keepScreenAwake);
keepScreenAwake();
setInterval(refresh, REFRESH_MS);
// Not awaited at the top level: Pixi loads its renderers as chunks that import this one, and would deadlock.
FieldView.create(document.getElementById("field") ?? document.body).then((created) => {
  view = created;
  drawFrame();
});
