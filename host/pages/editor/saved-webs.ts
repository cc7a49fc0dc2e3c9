// The list of webs in the browser's storage. Each has a key of its own, so that two tabs never undo each other's work.

import * as v from "valibot";
import { readDocument, type WebDocument } from "../../../shared/webs/document.ts";

const PREFIX = "silkparty.web.";
const VERSION = 1;
const Entry = v.object({ version: v.literal(VERSION), value: v.object({ savedAt: v.number(), web: v.unknown() }) });

export interface SavedWeb {
  readonly id: string;
  readonly savedAt: number;
  readonly web: WebDocument;
}

/** Unlike the party's other stored values, it says when it fails, because this is somebody's work. */
export class SavedWebs {
  /** Reading one weaves it, so each text is read once. */
  private readonly known = new Map<string, SavedWeb | null>();

  /** `storage` is a function because a browser that blocks storage throws on merely naming it. */
  constructor(private readonly storage: () => Storage) {}

  /** Newest first. What cannot be read is counted, and left alone. */
  list(): { webs: SavedWeb[]; unreadable: number } {
    const keys = this.attempt((storage) => Object.keys(storage)) ?? [];
    const entries = keys.filter((key) => key.startsWith(PREFIX)).map((key) => this.read(key.slice(PREFIX.length)));
    const webs = entries.flatMap((entry) => entry ?? []).sort((one, other) => other.savedAt - one.savedAt);
    return { webs, unreadable: entries.length - webs.length };
  }

  /** It changes whenever any tab saves that web. */
  textOf(id: string): string | null {
    return this.attempt((storage) => storage.getItem(PREFIX + id)) ?? null;
  }

  read(id: string): SavedWeb | null {
    const text = this.textOf(id);
    if (text === null) return null;
    const read = (): SavedWeb => {
      const { savedAt, web } = v.parse(Entry, JSON.parse(text)).value;
      return { id, savedAt, web: readDocument(web) };
    };
    if (!this.known.has(id + text)) this.known.set(id + text, this.attempt(read) ?? null);
    return this.known.get(id + text) ?? null;
  }

  /** Returns whether it is saved. */
  write(id: string, web: WebDocument): boolean {
    const text = JSON.stringify({ version: VERSION, value: { savedAt: Date.now(), web } });
    this.attempt((storage) => storage.setItem(PREFIX + id, text));
    return this.textOf(id) === text;
  }

  delete(id: string): void {
    this.attempt((storage) => storage.removeItem(PREFIX + id));
  }

  private attempt<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return work(this.storage());
    } catch {
      return undefined;
    }
  }
}
