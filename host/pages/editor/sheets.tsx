// The list of webs, and the ways to share one.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say, t } from "../../../shared/browser/say.ts";
import { DataError } from "../../../shared/content/data-file.ts";
import { LEVELS } from "../../../shared/modes/blight/levels.ts";
import { FEAST_WEBS } from "../../../shared/modes/feast/webs.ts";
import { modeOf } from "../../../shared/modes/modes.ts";
import { nameOfDrawing } from "../../../shared/modes/offers.ts";
import { isReady, readDocument, type WebDocument } from "../../../shared/webs/document.ts";
import { fileOf, fileOfList, fragmentOf } from "../../../shared/webs/files.ts";
import { msg, type Words } from "../../../shared/words/message.ts";
import { monsterPicture } from "../../modes/blight/art/monsters.ts";
import { PictureCanvas } from "../../widgets/picture-canvas.tsx";
import { OpenFile, WebThumbnail } from "../../widgets/web-thumbnail.tsx";
import { blankWeb, type Workbench } from "./workbench.ts";

const FIXED_FILES = import.meta.glob("../../../shared/modes/*/*.json", { eager: true, import: "default" });

interface NamedWeb {
  readonly name: Words;
  readonly web: WebDocument;
}

/** A mode may keep other data beside its web, and that is left out. */
function fixedWebIn(data: unknown): NamedWeb[] {
  try {
    const web = readDocument(data);
    return [{ web, name: web.mode === "lobby" ? msg("do.lobby") : modeOf(web.mode).name }];
  } catch (error) {
    if (error instanceof DataError) return [];
    throw error;
  }
}

let builtIn: readonly NamedWeb[] | undefined;

function builtInWebs(): readonly NamedWeb[] {
  builtIn ??= [...FEAST_WEBS, ...LEVELS, ...Object.values(FIXED_FILES).flatMap(fixedWebIn)];
  return builtIn;
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
}

export function WebList({ bench, onDone }: { bench: Workbench; onDone(): void }): VNode {
  const { webs, unreadable } = bench.list();
  const opens = (web: WebDocument, id?: string) => (): void => {
    bench.open(web, id);
    onDone();
  };
  const card = (name: Words, web: WebDocument, id?: string): VNode => (
    <button type="button" aria-current={id === bench.id} onClick={opens(web, id)}>
      <WebThumbnail drawing={web} />
      {web.mode === "blight" && <PictureCanvas art={monsterPicture("awake")} class="level-badge" />}
      <bdi translate={false}>{say(name)}</bdi>
    </button>
  );
  return (
    <>
      <div class="row">
        <button type="button" onClick={opens(blankWeb("feast"))}>
          {t("editor.list.new-web")}
        </button>
        <button type="button" onClick={opens(blankWeb("blight"))}>
          {t("editor.list.new-level")}
        </button>
        <OpenFile label={t("tv.webs.open")} />
        <button
          type="button"
          disabled={webs.length === 0}
          onClick={() => download(t("editor.list"), fileOfList(webs.map(({ web }) => web)))}
        >
          {t("editor.list.export")}
        </button>
      </div>
      {unreadable > 0 && <p class="warning">{t("editor.list.unreadable", { count: unreadable })}</p>}
      <ul class="shelf">
        {webs.map((saved) => (
          <li key={saved.id}>
            {card(nameOfDrawing(saved.web), saved.web, saved.id)}
            <button
              type="button"
              class="delete"
              aria-label={t("editor.list.delete", { name: nameOfDrawing(saved.web) })}
              onClick={() => bench.delete(saved)}
            />
          </li>
        ))}
      </ul>
      <h3>{t("editor.list.built-in")}</h3>
      <ul class="shelf">
        {builtInWebs().map(({ name, web }) => (
          <li key={web.name}>{card(name, web)}</li>
        ))}
      </ul>
    </>
  );
}

export function Share({ web }: { web: WebDocument }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  // One that is unfinished is for somebody to finish.
  const link = `${location.origin}/${isReady(web) ? "host" : "editor"}${fragmentOf(web)}`;
  const copy = (): void => {
    field.current?.select();
    // The newer way to copy needs a secure context, which home Wi-Fi is not.
    setCopied(document.execCommand("copy"));
  };
  return (
    <>
      <p>{t("editor.share.link")}</p>
      <input ref={field} readOnly dir="ltr" aria-label={t("editor.share.copy")} value={link} />
      <div class="row">
        <button type="button" onClick={copy}>
          {isCopied ? t("editor.share.copied") : t("editor.share.copy")}
        </button>
        <button type="button" onClick={() => download(say(nameOfDrawing(web)), fileOf(web))}>
          {t("editor.share.file")}
        </button>
        {isReady(web) && (
          <a class="as-button urgent" href={link} target="_blank" rel="noopener">
            {t("editor.share.play")}
          </a>
        )}
      </div>
    </>
  );
}
