// Webs that people have drawn, and bring to the party as a file or a link.

import { DataError } from "../content/data-file.ts";
import { idOfDrawing, nameOfDrawing } from "../modes/offers.ts";
import { limits } from "../protocol/limits.ts";
import { optionsToPlay, type PlayableWeb, readDocument, toPlay } from "../webs/document.ts";
import { websIn } from "../webs/files.ts";
import { msg } from "../words/message.ts";
import type { Party } from "./party.ts";
import { announce } from "./screens.ts";

/** The captain's status and the saved party carry them all. The oldest makes way. */
const WEBS_KEPT = 6;

/** Adds the webs in a file or a link, or says why not. In the lobby the first of them is chosen. */
export function bringWebs(party: Party, text: string): void {
  try {
    // The editor lists the newest first.
    for (const web of playableIn(text).reverse()) add(party, web);
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    announce(party, msg("web.refused", { problem: error.problem }), true);
  }
}

/** The first few that can be played. If none can, it throws the first one's problem. */
function playableIn(text: string): PlayableWeb[] {
  const webs: PlayableWeb[] = [];
  let refusal: DataError | undefined;
  for (const read of websIn(text)) {
    if (webs.length === WEBS_KEPT) break;
    try {
      webs.push(toPlay(read()));
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      refusal ??= error;
    }
  }
  if (refusal && webs.length === 0) throw refusal;
  return webs;
}

function add(party: Party, web: PlayableWeb): void {
  const { settings, screen } = party;
  party.webs = [...party.webs.filter((other) => idOfDrawing(other) !== idOfDrawing(web)), web].slice(-WEBS_KEPT);
  announce(party, msg("tv.news.web", { name: nameOfDrawing(web) }));
  if (screen.kind !== "lobby") return;
  screen.votes = {};
  settings.mode = web.mode;
  settings.options[web.mode] = { ...settings.options[web.mode], ...optionsToPlay(web) };
  settings.choicesMade++;
}

/** A phone's message is small, so it sends its text escaped and in pieces. They come in order, or not at all. */
export function receiveWebPiece(
  party: Party,
  { index, count, text }: { index: number; count: number; text: string },
): void {
  const { pieceLength, pieces } = limits.sentWeb;
  if (count > pieces) {
    announce(
      party,
      msg("web.refused", { problem: msg("web.too-large", { kilobytes: (pieces * pieceLength) / 1000 }) }),
      true,
    );
    return;
  }
  if (index >= count || (index > 0 && index !== party.webPieces.length)) return;
  party.webPieces = [...party.webPieces.slice(0, index), text];
  if (party.webPieces.length === count) bringWebs(party, unescaped(party.webPieces.splice(0).join("")));
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // Only a forged piece gets here, and it is then refused as any other text would be.
    return text;
  }
}

/** Those of another build's that this one can still play. */
export const websAmong = (saved: readonly unknown[]): PlayableWeb[] =>
  saved.flatMap((data) => {
    try {
      return toPlay(readDocument(data));
    } catch {
      return [];
    }
  });
