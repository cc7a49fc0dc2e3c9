import { cheerfulNames } from "../../../shared/browser/say.ts";
import { MODE_IDS, type ModeId, modeOf } from "../../../shared/modes/modes.ts";
import { MAX_SEED, type SetUp } from "../../../shared/party/address.ts";
import { PartyRunner } from "../../../shared/party/runner.ts";
import { SavedParty, savedReplay } from "../../../shared/party/saved-party.ts";
import { type Clip, Recorder } from "../../../shared/party/sideshows.ts";
import { type KeyValueStorage, type Schedule, type Stored, stored } from "../../../shared/protocol/stored.ts";

interface Storages {
  /** For this tab alone, and for every tab. */
  session(): KeyValueStorage;
  local(): KeyValueStorage;
}

const BROWSERS: Storages = { session: () => sessionStorage, local: () => localStorage };

/** A party with all that the page stores for it: the party itself, its replay, and the modes' records. */
export class KeptParty {
  readonly runner: PartyRunner;
  readonly recorder: Recorder;
  private readonly savedParty: SavedParty;
  private readonly savedReplay: Stored<Clip | null>;
  private readonly savedRecords: { readonly mode: ModeId; readonly store: Stored<unknown>; last?: unknown }[];
  private lastClip: Clip | null;

  constructor(
    { settings, seed }: SetUp,
    page: { readonly query: string; readonly build: string },
    clock: () => number,
    storages = BROWSERS,
  ) {
    this.savedParty = new SavedParty(storages.session, page);
    const party = this.savedParty.open({
      settings,
      seed: seed ?? Math.floor(Math.random() * MAX_SEED),
      cheerfulNames: cheerfulNames(),
    });
    this.runner = new PartyRunner(party, clock);
    this.runner.dispatch({ type: "reload" });
    this.followLanguage();

    this.savedReplay = savedReplay(storages.session, page.build);
    this.lastClip = this.savedReplay.read();
    this.recorder = new Recorder(this.lastClip);

    this.savedRecords = MODE_IDS.flatMap((mode) => {
      const { record } = modeOf(mode);
      return record ? { mode, store: stored(storages.local, record, () => record.empty) } : [];
    });
    this.loadRecords();
  }

  /** Newcomers are named in the big screen's language. Those who have a name keep it. */
  followLanguage(): void {
    this.runner.dispatch({ type: "set-cheerful-names", names: cheerfulNames() });
  }

  saveParty(schedule?: Schedule): void {
    this.savedParty.save(this.runner.party, schedule);
  }

  saveReplay(schedule?: Schedule): void {
    const clip = this.recorder.best;
    if (clip !== this.lastClip) this.savedReplay.write(clip, schedule);
    this.lastClip = clip;
  }

  /** Call it again when another tab has changed the storage, or this one would undo that tab's records. */
  loadRecords(): void {
    for (const saved of this.savedRecords) {
      saved.last = saved.store.read();
      this.runner.dispatch({ type: "set-record", mode: saved.mode, record: saved.last });
    }
  }

  /** Writes those that a match has changed. */
  saveRecords(): void {
    for (const saved of this.savedRecords) {
      const record = this.runner.party.records[saved.mode];
      if (record !== saved.last) saved.store.write(record);
      saved.last = record;
    }
  }
}
