// Webs as text: a file of one, a file of many, or a link.

import { base32nopad } from "@scure/base";
import CRC32 from "crc-32";
import { deflateSync, strFromU8, strToU8 } from "fflate";
import stringify from "json-stringify-pretty-compact";
import { parse, visit } from "jsonc-parser";
import * as v from "valibot";
import { DataError, listOf, quoted, readDataFile } from "../content/data-file.ts";
import { WEB_VERSION } from "../content/webs/web-file.ts";
import { inflateWithin } from "../protocol/inflate.ts";
import { type Message, msg } from "../words/message.ts";
import { readDocument, refuseNewer, type WebDocument } from "./document.ts";

/** Of a file, and of a link's web once it is inflated. A built-in web has about 2 KB. */
export const MOST_BYTES = 1_000_000;
const MOST_LINK_LETTERS = 100_000;
const MOST_IN_A_LIST = 500;
const MOST_DEPTH = 12;
const LINE_WIDTH = 120;
/** Five bytes are eight letters. */
const GROUP = { bytes: 5, letters: 8 };
const CHECK_BYTES = 4;

export const TOO_LARGE = msg("web.too-large", { kilobytes: MOST_BYTES / 1000 });

function fail(problem: Message): never {
  throw new DataError(problem);
}

/** Reading it again puts its keys in order. */
export const fileOf = (web: WebDocument): string => `${stringify(readDocument(web), { maxLength: LINE_WIDTH })}\n`;

export const fileOfList = (webs: readonly WebDocument[]): string => JSON.stringify({ version: WEB_VERSION, webs });

/** It has only letters and digits, because chat apps take other marks for emphasis or for the link's end. */
export function fragmentOf(web: WebDocument): string {
  const json = strToU8(JSON.stringify(web));
  const deflated = deflateSync(json, { level: 9 });
  const bytes = new Uint8Array(Math.ceil((CHECK_BYTES + deflated.length) / GROUP.bytes) * GROUP.bytes);
  new DataView(bytes.buffer).setInt32(0, CRC32.buf(json));
  bytes.set(deflated, CHECK_BYTES);
  return `#web=${base32nopad.encode(bytes).toLowerCase()}`;
}

const IN_LINK = /(?:#|%23)web(?:=|%3d)([a-z2-7\s]*)/i;

export const hasLink = (text: string): boolean => IN_LINK.test(text);

/** Mail breaks a long link over lines, and words may follow it. Whatever comes after the web's own end is ignored. */
function textInLink(text: string): string {
  const letters = (text.match(IN_LINK)?.[1] ?? "").replace(/\s/g, "").toUpperCase();
  if (letters.length > MOST_LINK_LETTERS) fail(TOO_LARGE);
  const bytes = base32nopad.decode(letters.slice(0, letters.length - (letters.length % GROUP.letters)));
  let json: Uint8Array | null;
  try {
    json = inflateWithin(bytes.subarray(CHECK_BYTES), MOST_BYTES);
  } catch {
    return fail(msg("web.link-cut"));
  }
  if (!json) return fail(TOO_LARGE);
  const isWhole = json.length > 0 && new DataView(bytes.buffer).getInt32(0) === CRC32.buf(json);
  return isWhole ? strFromU8(json) : fail(msg("web.link-cut"));
}

/** It may have comments and trailing commas. */
function readJson(text: string): unknown {
  if (text.trim() === "") fail(msg("web.empty"));
  if (/[\0\ufffd]/.test(text)) fail(msg("web.not-text"));
  const keys: Set<string>[] = [];
  const descend = (): void => void (keys.push(new Set()) > MOST_DEPTH && fail(msg("web.too-deep")));
  const ascend = (): void => void keys.pop();
  const options = { allowTrailingComma: true };
  visit(
    text,
    {
      onObjectBegin: descend,
      onArrayBegin: descend,
      onObjectEnd: ascend,
      onArrayEnd: ascend,
      onObjectProperty(key, _offset, _length, line) {
        const own = keys[keys.length - 1];
        if (own?.has(key)) fail(msg("web.twice", { key: quoted(key), line: line + 1 }));
        if (key === "__proto__") fail(msg("web.unknown-key", { key }));
        own?.add(key);
      },
      onError(_error, offset, _length, line) {
        const near = quoted(text.slice(offset).split(/[\r\n]/, 1)[0] ?? "");
        if (near === "") fail(msg("web.file-cut"));
        fail(
          /^[“”„‘’']/.test(near)
            ? msg("web.quotes", { line: line + 1 })
            : msg("web.not-json", { line: line + 1, near }),
        );
      },
    },
    options,
  );
  return parse(text, [], options);
}

const List = v.object({ webs: listOf(v.unknown(), MOST_IN_A_LIST, 1) });

/** The webs in a file or a link, to be read one by one. Each step throws a `DataError` for what is no web. */
export function websIn(text: string): (() => WebDocument)[] {
  if (text.length > MOST_BYTES) fail(TOO_LARGE);
  const data = readJson(!/^\s*\{/.test(text) && hasLink(text) ? textInLink(text) : text);
  if (!v.is(v.object({ webs: v.nonOptional(v.unknown()) }), data)) return [() => readDocument(data)];
  refuseNewer(data);
  const { webs } = readDataFile(List, { file: "", data });
  return webs.map((web) => () => readDocument(web));
}
