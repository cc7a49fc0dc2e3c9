// A web as people keep and share it, of whichever mode.

import * as v from "valibot";
import { DataError, failIn, oneOf, readDataFile } from "../content/data-file.ts";
import { type Layout, type Problem, problemsOfWeave, type Weave, weaveAlone } from "../content/webs/weaving.ts";
import { cornersOf, DRAWING, headerFor, WEB_VERSION } from "../content/webs/web-file.ts";
import { cachedBy } from "../math/cached.ts";
import { LevelFile, problemsOfLevel } from "../modes/blight/level-file.ts";
import { optionsForLevel } from "../modes/blight/levels.ts";
import { optionsForWeb } from "../modes/feast/options.ts";
import { FeastFile, problemsOfFeastFile } from "../modes/feast/web-file.ts";
import { lobbyRules } from "../modes/lobby/lobby.ts";
import { MODE_IDS, modeOf } from "../modes/modes.ts";
import { msg } from "../words/message.ts";

/** Their rules are written for their own webs. These can be edited, and put back in the source, but not brought. */
const FIXED_MODES = ["lobby" as const, ...MODE_IDS.filter((id) => id !== "feast" && id !== "blight")];

const FixedFile = v.strictObject({ ...headerFor(oneOf(FIXED_MODES)), ...DRAWING });

export type PlayableWeb = FeastFile | LevelFile;
export type WebDocument = PlayableWeb | v.InferOutput<typeof FixedFile>;

const Versioned = v.object({ version: v.optional(v.number()) });
const Outline = v.looseObject({ mode: v.optional(oneOf(["feast", "blight", ...FIXED_MODES])) });

export const isPlayable = (web: WebDocument): web is PlayableWeb => web.mode === "feast" || web.mode === "blight";

export const layoutOf = ({ mode }: WebDocument): Layout =>
  (mode === "lobby" ? lobbyRules : modeOf(mode).rules).layOut(1);

export const weaveOf = cachedBy(
  (web: WebDocument): Weave => weaveAlone(layoutOf(web), cornersOf(web, layoutOf(web).frame)),
);

/** What has to be mended before it can be played. */
export const problemsIn = cachedBy((web: WebDocument): Problem[] => {
  if (web.mode === "feast") return problemsOfFeastFile(web);
  return web.mode === "blight" ? problemsOfLevel(web) : problemsOfWeave(weaveOf(web));
});

export const isReady = (web: WebDocument): web is PlayableWeb => isPlayable(web) && problemsIn(web).length === 0;

/** This comes first, because nothing else in a newer file need make sense. */
export function refuseNewer(data: unknown): void {
  const { version } = readDataFile(Versioned, { file: "", data });
  if (version !== undefined && version > WEB_VERSION) failIn("", "", msg("web.newer"));
  if (version !== undefined && version !== WEB_VERSION)
    failIn("", "version", msg("web.unknown-word", { word: String(version), known: String(WEB_VERSION) }));
}

/** Throws a `DataError` for what is no web. An unfinished one is let through, and has problems. */
export function readDocument(data: unknown): WebDocument {
  if (Array.isArray(data)) failIn("", "", msg("web.wrong-kind", { kind: "object" }));
  refuseNewer(data);
  const outline = readDataFile(Outline, { file: "", data });
  // The first levels named no mode.
  const { mode = "sources" in outline ? "blight" : "feast" } = outline;
  const schema = mode === "feast" ? FeastFile : mode === "blight" ? LevelFile : FixedFile;
  const web = readDataFile(schema, { file: "", data: { ...outline, mode } }) as WebDocument;
  problemsIn(web);
  return web;
}

/** Throws its first problem, unless it is sure to start. */
export function toPlay(web: WebDocument): PlayableWeb {
  if (!isPlayable(web)) throw new DataError(msg("web.fixed"));
  const [problem] = problemsIn(web);
  if (!problem) return web;
  const { fix, at, misfit } = problem;
  const place = misfit
    ? `lines.${misfit.line}.${misfit.corner}`
    : at
      ? `[${Math.round(at.x)}, ${Math.round(at.y)}]`
      : "";
  return failIn("", place, fix);
}

/** The options with which its mode plays it. */
export const optionsToPlay = (web: PlayableWeb): object =>
  web.mode === "feast" ? optionsForWeb(web) : optionsForLevel(web);
