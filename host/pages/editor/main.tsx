import { render } from "preact";
import { isShortcutOf } from "../../../shared/browser/keys.ts";
import { speakLanguage } from "../../../shared/browser/language.ts";
import { keepTextLive } from "../../../shared/browser/live-text.ts";
import { t } from "../../../shared/browser/say.ts";
import { inspect } from "../../../shared/party/inspect.ts";
import type { PlayableWeb } from "../../../shared/webs/document.ts";
import { Sound } from "../../audio/sound.ts";
import { listenForWebs } from "../../input/web-sources.ts";
import { FieldView } from "../../view/field-view.ts";
import { elementNamed } from "../tv/big-screen.tsx";
import { Editor } from "./editor.tsx";
import { drawDocument } from "./picture.ts";
import { SavedWebs } from "./saved-webs.ts";
import { Trial } from "./trial.tsx";
import { Workbench } from "./workbench.ts";

const REFRESH_MS = 50;

const saved = new SavedWebs(() => localStorage);
const bench = new Workbench(saved, show);
const sound = new Sound(() => localStorage);
let view: FieldView | undefined;
let trial: Trial | null = null;

function show(): void {
  // A reload comes back to this tab's own web.
  if (history.state !== bench.id) history.replaceState(bench.id, "");
  document.title = t("editor.title");
  document.body.classList.toggle("drawing", !trial);
  render(
    <>
      <div class="bench">
        <Editor bench={bench} onTry={tryOut} />
      </div>
      {trial?.controls(goBack)}
    </>,
    elementNamed("editor"),
  );
}

function tryOut(web: PlayableWeb): void {
  if (!view) return;
  trial = new Trial(web, sound);
  trial.screen.openField(view);
  show();
}

function goBack(): void {
  trial?.close();
  trial = null;
  delete document.body.dataset.screen;
  render(null, elementNamed("screens"));
  show();
}

function drawFrame(ms: number): void {
  requestAnimationFrame(drawFrame);
  view?.quality.noteFrame(ms);
  trial?.advance();
  if (trial) trial.draw();
  else if (view) drawDocument(view, bench.preview ?? bench.web, ms / 1000);
}

function onKey(event: KeyboardEvent): void {
  if (trial && event.key === "Escape") goBack();
  const isRedo = isShortcutOf("Y", event);
  if (trial || !(isRedo || isShortcutOf("Z", event))) return;
  event.preventDefault();
  if (isRedo || event.shiftKey) bench.redo();
  else bench.undo();
}

Object.assign(window, {
  silkparty: Object.freeze({ inspect: () => trial && inspect(trial.source.describe(), null) }),
});
keepTextLive();
speakLanguage(show);
const last = saved.read(String(history.state)) ?? saved.list().webs[0];
if (last) bench.open(last.web, last.id);
show();
listenForWebs((text) => bench.bring(text));
window.addEventListener("keydown", onKey);
window.addEventListener("storage", show);
window.addEventListener("beforeunload", (event) => bench.unsaved.size > 0 && event.preventDefault());
setInterval(() => {
  if (!trial) return;
  trial.screen.showPanels();
  show();
}, REFRESH_MS);
// Not awaited at the top level: Pixi loads its renderers as chunks that import this one, and would deadlock.
FieldView.create(elementNamed("field")).then((created) => {
  view = created;
  requestAnimationFrame(drawFrame);
});
