import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LanguagePicker } from "../../../shared/browser/language-picker.tsx";
import { say, t } from "../../../shared/browser/say.ts";
import { NAME_LENGTH } from "../../../shared/content/webs/web-file.ts";
import type { Findings } from "../../../shared/webs/check.ts";
import { isPlayable, isReady, type PlayableWeb, problemsIn } from "../../../shared/webs/document.ts";
import { type Tool, toolsFor } from "../../../shared/webs/tools.ts";
import { msg } from "../../../shared/words/message.ts";
import { Board } from "./board.tsx";
import { Places, Swarms } from "./settings.tsx";
import { Share, WebList } from "./sheets.tsx";
import { ToolButton } from "./tools.tsx";
import type { Workbench } from "./workbench.ts";

const BUBBLE_MS = 4000;
const SHEETS = { list: msg("editor.list"), share: msg("editor.share"), swarms: msg("editor.swarms") };

/** Has a worker play `web`, and gives its findings so far. They are dropped when it is no longer the one given. */
function useFindings(web: PlayableWeb | null, onFailure: () => void): Findings | null {
  const [findings, setFindings] = useState<Findings | null>(null);
  useEffect(() => {
    setFindings(null);
    if (!web) return undefined;
    const worker = new Worker(new URL("./check-worker.ts", import.meta.url));
    worker.onmessage = ({ data }) => setFindings(data);
    worker.onerror = onFailure;
    worker.postMessage(web);
    return () => worker.terminate();
  }, [web]);
  return web && findings;
}

function CheckReport({ findings }: { findings: Findings | null }): VNode {
  if (!findings) return <progress />;
  const { played, matches, summary, faults } = findings;
  if (played < matches)
    return (
      <>
        <progress value={played} max={matches} /> {t("editor.check.playing", { played, matches })}
      </>
    );
  return (
    <>
      {faults[0] ? <b>{say(faults[0].fix)}</b> : <b class="fair">{t("editor.check.fair")}</b>} {say(summary)}{" "}
      {t("editor.check.legend")}
    </>
  );
}

export function Editor({ bench, onTry }: { bench: Workbench; onTry(web: PlayableWeb): void }): VNode {
  const { web, notice } = bench;
  const [wanted, setTool] = useState<Tool>("draw");
  const [isMirrored, setMirrored] = useState(false);
  const [sheet, setSheet] = useState<keyof typeof SHEETS | null>(null);
  const [checked, setChecked] = useState<PlayableWeb | null>(null);
  const isChecking = checked === web;
  const findings = useFindings(isChecking ? checked : null, () => {
    setChecked(null);
    bench.tell({ text: msg("editor.check.failed") });
  });
  useEffect(() => setSheet((open) => (open === "list" ? null : open)), [bench.id]);
  useEffect(() => {
    const timer = notice?.at && setTimeout(() => bench.tell(null), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  const tool = toolsFor(web).includes(wanted) ? wanted : "draw";
  const ready = isReady(web) ? web : null;
  const [unplaced] = problemsIn(web).filter(({ at }) => !at);
  const opens = (which: keyof typeof SHEETS): VNode => (
    <button type="button" onClick={() => setSheet(which)}>
      {say(SHEETS[which])}
    </button>
  );
  return (
    <>
      <header>
        {opens("list")}
        <input
          dir="auto"
          aria-label={t("editor.name")}
          placeholder={t("web.untitled")}
          maxLength={NAME_LENGTH}
          value={web.name}
          onInput={({ currentTarget }) => bench.change({ ...web, name: currentTarget.value }, "name")}
        />
        <ToolButton tool="undo" disabled={!bench.mayUndo} onClick={() => bench.undo()} />
        <ToolButton tool="redo" disabled={!bench.mayRedo} onClick={() => bench.redo()} />
        <button
          type="button"
          disabled={!ready}
          aria-pressed={isChecking}
          onClick={() => setChecked(isChecking ? null : ready)}
        >
          {t("editor.check")}
        </button>
        {opens("share")}
        <button type="button" class="try" disabled={!ready} onClick={() => ready && onTry(ready)}>
          {t("editor.try")}
        </button>
      </header>
      <nav>
        {toolsFor(web).map((each) => (
          <ToolButton key={each} tool={each} aria-pressed={each === tool} onClick={() => setTool(each)} />
        ))}
        <ToolButton tool="mirror" aria-pressed={isMirrored} onClick={() => setMirrored(!isMirrored)} />
      </nav>
      <Board bench={bench} tool={tool} isMirrored={isMirrored} findings={findings} />
      <footer>
        <Places bench={bench} />
        {web.mode === "blight" && opens("swarms")}
        <p role="status">
          {isChecking && <CheckReport findings={findings} />}
          {!isChecking && web.lines.length > 0 && unplaced && say(unplaced.fix)}
          {!isChecking && !unplaced && web.mode === "feast" && t("editor.homes", { count: web.homes?.length ?? 0 })}
          {!unplaced && !isPlayable(web) && t("web.fixed")}
        </p>
        <LanguagePicker />
      </footer>
      {sheet && (
        <section class={`panel sheet ${sheet}`} role="dialog" aria-label={say(SHEETS[sheet])}>
          <div class="row">
            <h2>{say(SHEETS[sheet])}</h2>
            <button type="button" class="urgent" onClick={() => setSheet(null)}>
              {t("do.done")}
            </button>
          </div>
          {sheet === "list" && <WebList bench={bench} onDone={() => setSheet(null)} />}
          {sheet === "share" && <Share web={web} />}
          {sheet === "swarms" && web.mode === "blight" && (
            <Swarms level={web} onChange={(level) => bench.change(level)} />
          )}
        </section>
      )}
      <div class="notices" role="alert">
        {bench.unsaved.size > 0 && <p class="grave">{t("editor.unsaved")}</p>}
        {notice && !notice.at && (
          <p>
            {say(notice.text)}
            {notice.undo && (
              <button type="button" onClick={notice.undo}>
                {t("editor.undo")}
              </button>
            )}
            <button type="button" onClick={() => bench.tell(null)}>
              {t("do.done")}
            </button>
          </p>
        )}
      </div>
    </>
  );
}
