import { DataError } from "../../../shared/content/data-file.ts";
import type { Vec } from "../../../shared/math/vec.ts";
import { nameOfDrawing } from "../../../shared/modes/offers.ts";
import { makeSecret } from "../../../shared/protocol/secret.ts";
import { readDocument, type WebDocument } from "../../../shared/webs/document.ts";
import { websIn } from "../../../shared/webs/files.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import type { SavedWeb, SavedWebs } from "./saved-webs.ts";

export interface BenchNotice {
  readonly text: Message;
  /** Its place on the web, if it has one. */
  readonly at?: Vec;
  /** It takes back what the notice is about. */
  undo?(): void;
}

/** Files that are opened together are read one by one, and come within this time. */
const TOGETHER_MS = 2000;

export const blankWeb = (mode: "feast" | "blight"): WebDocument =>
  readDocument({ mode, lines: [], ...(mode === "blight" && { vigour: 0.5, sources: [] }) });

const newId = (): string => makeSecret(crypto).slice(0, 12);

/** The web that is being drawn, with its history, and its place in the saved list. */
export class Workbench {
  web = blankWeb("feast");
  id = newId();
  /** What the gesture that is under way would make of it. */
  preview: WebDocument | null = null;
  notice: BenchNotice | null = null;
  /** The webs that storage would not take. They stay in the list for as long as this page is open. */
  readonly unsaved = new Map<string, SavedWeb>();
  private past: WebDocument[] = [];
  private future: WebDocument[] = [];
  private lastField: string | null = null;
  private refusal: { readonly notice: BenchNotice; readonly at: number } | null = null;
  /** What storage held for it when this tab last looked. */
  private savedText: string | null = null;

  constructor(
    private readonly saved: SavedWebs,
    private readonly onChange: () => void,
  ) {}

  get mayUndo(): boolean {
    return this.past.length > 0;
  }

  get mayRedo(): boolean {
    return this.future.length > 0;
  }

  list(): ReturnType<SavedWebs["list"]> {
    const { webs, unreadable } = this.saved.list();
    return { webs: [...this.unsaved.values(), ...webs.filter(({ id }) => !this.unsaved.has(id))], unreadable };
  }

  /** One that is not yet in the list goes there with its first change. */
  open(web: WebDocument, id = newId()): void {
    Object.assign(this, { web, id, past: [], future: [], preview: null, notice: null, lastField: null });
    this.savedText = this.saved.textOf(id);
    this.onChange();
  }

  /** Adds the webs in a file or a link to the list, and opens the first. One bad web costs only itself. */
  bring(text: string): void {
    const { refusal, notice } = this;
    const standing = refusal?.notice === notice && Date.now() - refusal.at < TOGETHER_MS ? notice : null;
    const problems: Message[] = [];
    const attempt = <Result>(read: () => Result): Result[] => {
      try {
        return [read()];
      } catch (error) {
        if (!(error instanceof DataError)) throw error;
        problems.push(error.problem);
        return [];
      }
    };
    const ids = new Map(this.list().webs.map(({ id, web }) => [JSON.stringify(web), id]));
    const webs = attempt(() => websIn(text))
      .flat()
      .flatMap(attempt);
    const [first] = webs.map((web) => {
      const known = ids.get(JSON.stringify(web));
      return { web, id: known ?? this.store(newId(), web) };
    });
    if (first) this.open(first.web, first.id);
    const refused = problems[0] ? { text: msg("web.refused", { problem: problems[0] }) } : standing;
    this.refusal = refused && { notice: refused, at: Date.now() };
    if (refused) this.tell(refused);
  }

  /** A run of changes to one `field` is undone as one. */
  change(web: WebDocument, field: string | null = null): void {
    this.preview = null;
    if (web !== this.web) {
      if (field === null || field !== this.lastField) this.past.push(this.web);
      this.future = [];
      this.lastField = field;
      this.set(web);
    }
    this.onChange();
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  delete({ id, web }: SavedWeb): void {
    this.saved.delete(id);
    this.unsaved.delete(id);
    if (id === this.id) this.open(blankWeb("feast"));
    this.tell({
      text: msg("editor.list.deleted", { name: nameOfDrawing(web) }),
      undo: () => this.open(web, this.store(id, web)),
    });
  }

  tell(notice: BenchNotice | null): void {
    this.notice = notice;
    this.onChange();
  }

  private step(from: WebDocument[], to: WebDocument[]): void {
    const web = from.pop();
    if (!web) return;
    to.push(this.web);
    this.lastField = null;
    this.set(web);
    this.onChange();
  }

  private set(web: WebDocument): void {
    const text = this.saved.textOf(this.id);
    const isTaken = text !== null && text !== this.savedText;
    this.web = web;
    this.notice = isTaken ? { text: msg("editor.forked") } : null;
    this.id = this.store(isTaken ? newId() : this.id, web);
    this.savedText = this.saved.textOf(this.id);
  }

  private store(id: string, web: WebDocument): string {
    if (this.saved.write(id, web)) this.unsaved.delete(id);
    else this.unsaved.set(id, { id, web, savedAt: Date.now() });
    return id;
  }
}
