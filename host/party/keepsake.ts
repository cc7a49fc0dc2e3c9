import fnv1a from "@sindresorhus/fnv1a";
import * as v from "valibot";
import { limits } from "../../shared/protocol/limits.ts";
import { Count } from "../../shared/protocol/messages.ts";
import type { Shelf, Stored } from "../../shared/protocol/stored.ts";
import { stored } from "../../shared/protocol/stored.ts";
import { TEAM_NAMES } from "../../shared/protocol/teams.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { fromText, toText } from "../../shared/sim/snapshot.ts";
import type { World } from "../../shared/sim/world.ts";
import type { Conclusion } from "../modes/hosting.ts";
import { Chronicle } from "./chronicle.ts";
import type { Surroundings } from "./party.ts";
import { Party } from "./party.ts";
import { endsByItself } from "./pause.ts";
import type { Starter } from "./roster.ts";
import { restoreSettings, SavedSettings, saveSettings } from "./saved-settings.ts";
import { blankSeat } from "./seats.ts";
import type { Settings } from "./settings.ts";
import { contentOf } from "./settings.ts";

const SavedSeat = v.object({
  id: Count,
  device: v.object({ kind: v.picklist(["phone", "keyboard", "gamepad", "bot"]), id: v.string() }),
  name: v.string(),
  team: v.picklist(TEAM_NAMES),
  helped: v.boolean(),
  wins: Count,
});

const SavedParty = v.object({
  /** The page's query when it was saved. Another one asks for another set-up. */
  query: v.string(),
  settings: SavedSettings,
  seats: v.pipe(v.array(SavedSeat), v.maxLength(limits.players)),
  seatsMade: Count,
  captain: v.nullable(Count),
  isLocked: v.boolean(),
  barred: v.array(v.string()),
  admitted: v.array(v.string()),
  /** For how much longer strangers have to knock. */
  waryMs: v.optional(Count, 0),
  absentees: v.optional(
    v.array(v.object({ device: v.string(), name: v.string(), helped: v.boolean(), wins: Count })),
    [],
  ),
  learnt: v.array(v.string()),
  modesPlayed: v.array(v.string()),
  /** A world is too intricate for a schema to vouch for, so it has a digest, of itself and the build. */
  match: v.nullable(v.object({ text: v.string(), digest: v.string(), isPaused: v.boolean() })),
});
type SavedParty = v.InferOutput<typeof SavedParty>;

interface SavedMatch extends Pick<Chronicle, "progress" | "deeds"> {
  readonly world: World;
  readonly starters: Starter[];
  readonly conclusion: Conclusion | null;
}

const digestOf = (text: string): string => fnv1a(text, { size: 32 }).toString(16);

/** Keeps a party in its tab's storage, so that a reloaded page carries on. */
export class Keepsake {
  private readonly store: Stored<SavedParty | null>;

  constructor(
    shelf: () => Shelf,
    /** `build` names the code that is running, since a world means nothing to any other. */
    private readonly page: { readonly query: string; readonly build: string },
  ) {
    this.store = stored<SavedParty | null>(shelf, { key: "party", version: 1, schema: SavedParty }, () => null);
  }

  save(party: Party): void {
    const { seats, door, stage, game, chronicle } = party;
    const { progress, deeds } = chronicle;
    const { starters } = party.roster;
    const conclusion = stage.screen === "results" ? stage.conclusion : null;
    const text =
      stage.screen !== "lobby" &&
      toText({ world: game.world, progress, deeds, starters, conclusion } satisfies SavedMatch);
    this.store.write({
      query: this.page.query,
      settings: saveSettings(party.settings),
      seats: v.parse(SavedParty.entries.seats, seats.all),
      seatsMade: seats.seatsMade,
      captain: seats.captain?.id ?? null,
      isLocked: door.isLocked,
      barred: door.barred,
      admitted: door.admitted,
      waryMs: Math.max(0, Math.round(door.waryUntil - party.surroundings.now())),
      absentees: seats.absentees,
      learnt: [...party.teacher.learnt],
      modesPlayed: [...party.modesPlayed],
      match: text
        ? {
            text,
            digest: digestOf(this.page.build + text),
            isPaused: stage.screen === "paused" && !endsByItself(stage.cause),
          }
        : null,
    });
  }

  /** `asked` is the set-up in the page's address. */
  open(asked: Settings, surroundings: Surroundings): Party {
    const saved = this.store.read();
    const isSameSetUp = saved?.query === this.page.query;
    const party = new Party(isSameSetUp ? restoreSettings(saved.settings) : asked, surroundings);
    if (saved) restorePeople(party, saved);
    const match = isSameSetUp && saved.match;
    if (match && match.digest === digestOf(this.page.build + match.text)) restoreMatch(party, match);
    return party;
  }
}

function restorePeople(party: Party, saved: SavedParty): void {
  const { seats, door, teacher } = party;
  const now = party.surroundings.now();
  seats.all = saved.seats.map(({ id, device, name, team, helped, wins }) => ({
    ...blankSeat(id as PlayerId, device, name, team, -Infinity),
    helped,
    wins,
    droppedAt: device.kind === "bot" ? null : now,
  }));
  seats.seatsMade = saved.seatsMade;
  seats.captain = seats.all.find(({ id }) => id === saved.captain) ?? null;
  door.isLocked = saved.isLocked;
  door.barred = saved.barred;
  door.admitted = saved.admitted;
  door.waryUntil = now + saved.waryMs;
  seats.absentees = saved.absentees;
  for (const mode of saved.modesPlayed) party.modesPlayed.add(mode);
  for (const card of saved.learnt) teacher.learnt.add(card);
}

function restoreMatch(party: Party, { text, isPaused }: NonNullable<SavedParty["match"]>): void {
  const { world, progress, deeds, starters, conclusion } = fromText<SavedMatch>(text);
  party.roster.starters = starters;
  party.pickUp({ world, content: contentOf(party.settings), events: [] }, new Chronicle(progress, deeds), conclusion);
  if (isPaused) party.pause("host");
}
