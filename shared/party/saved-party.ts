// A party in storage. The build that wrote it reads it back whole, and any other build reads what lasts.

import * as v from "valibot";
import { rowsOfTable } from "../content/table-schema.ts";
import { MODE_IDS, modeOf } from "../modes/modes.ts";
import { limits } from "../protocol/limits.ts";
import { BOT_SKILLS, Count } from "../protocol/messages.ts";
import { type KeyValueStorage, type Schedule, type Stored, stored } from "../protocol/stored.ts";
import { TEAM_NAMES } from "../protocol/teams.ts";
import type { PlayerId } from "../sim/ids.ts";
import { type PackedWorld, packWorld, unpackWorld } from "../sim/snapshot.ts";
import { toTable } from "../sim/table.ts";
import { createParty, type Opening } from "./actions.ts";
import { websAmong } from "./brought-webs.ts";
import { GAME_IDS, listingOf } from "./games.ts";
import { LONG_AGO, type Party } from "./party.ts";
import { BLANK_ENTRY, blankSeat } from "./seats.ts";
import type { Clip } from "./sideshows.ts";
import { learntAs } from "./teaching.ts";

const MOST_SEATS = limits.guests + limits.players;

const Player = v.pipe(
  Count,
  v.transform((id) => id as PlayerId),
);
const Mode = v.picklist(GAME_IDS);
const Names = v.array(v.string());
const Guest = { name: v.string(), wins: Count };
const Seat = {
  ...Guest,
  id: Player,
  device: v.object({ kind: v.picklist(["phone", "remote-pad", "keyboard", "gamepad", "bot"]), id: v.string() }),
  team: v.picklist(TEAM_NAMES),
};
/** `ownTeam` is the colour to go back to, if a game has dealt the seat into another. */
const LastingSeat = v.object({ ...Seat, assisted: v.boolean(), ownTeam: v.nullish(Seat.team) });
const Choices = { mode: Mode, bots: v.nullable(Count), botSkill: v.picklist(BOT_SKILLS), casting: v.boolean() };

/** What outlives an update. A change to any of it needs a new version, and a way to read this one. */
const Lasting = v.object({
  now: v.number(),
  settings: v.object({ ...Choices, options: v.record(Mode, v.unknown()) }),
  nextSeed: Count,
  seats: v.pipe(v.array(LastingSeat), v.maxLength(MOST_SEATS)),
  seatsMade: Count,
  captain: v.nullable(Player),
  absentees: v.array(v.object({ ...Guest, assisted: v.boolean(), device: v.string(), player: v.nullable(Player) })),
  door: v.object({ isLocked: v.boolean(), waryUntil: v.number(), barred: Names, admitted: Names }),
  matchesPlayed: v.record(Mode, Count),
  learnt: Names,
  webs: v.optional(v.array(v.unknown()), []),
});
type Lasting = v.InferOutput<typeof Lasting>;

const Saved = v.object({
  /** The page's query when it was saved. Another one asks for another set-up. */
  query: v.string(),
  /** It names the code that was running, since a world means nothing to any other. */
  build: v.nullable(v.string()),
  party: v.pipe(
    // A full room's seats would be a third of the text, so they are stored as a table. Version 2 had a plain list.
    v.looseObject({ seats: v.union([v.array(v.unknown()), rowsOfTable(MOST_SEATS)]) }),
    v.check((party) => v.is(Lasting, party)),
  ),
});
type Saved = Omit<v.InferOutput<typeof Saved>, "party"> & { readonly party: unknown };

const Version1 = v.pipe(
  v.object({
    query: v.string(),
    settings: v.object({
      ...Choices,
      arena: v.string(),
      cast: v.union([v.string(), Names]),
      length: v.string(),
      target: v.nullable(Count),
      level: Count,
      lead: v.nullable(Count),
      seed: Count,
    }),
    seats: v.pipe(v.array(v.object({ ...Seat, helped: v.boolean() })), v.maxLength(limits.players)),
    seatsMade: Count,
    captain: v.nullable(Player),
    isLocked: v.boolean(),
    barred: Names,
    admitted: Names,
    learnt: Names,
    modesPlayed: v.array(Mode),
  }),
  v.transform(
    ({ query, settings, seats, seatsMade, captain, isLocked, barred, admitted, learnt, modesPlayed }): Saved => {
      const { arena, cast, length, target, level, lead, seed, ...choices } = settings;
      // It had one level and one lead, for whichever mode was chosen.
      const options = {
        [choices.mode]: { level, lead },
        feast: { arena, bugs: cast, length, target: target ?? undefined },
      };
      const lessons = MODE_IDS.flatMap((mode) =>
        Object.keys(modeOf(mode).lessons)
          .filter((id) => learnt.includes(`lesson ${id}`))
          .map((id) => learntAs(mode, { kind: "lesson", id })),
      );
      const party: Lasting = {
        now: 0,
        webs: [],
        settings: { ...choices, options },
        nextSeed: seed,
        seats: seats.map(({ helped, ...seat }) => ({ ...seat, assisted: helped })),
        seatsMade,
        captain,
        absentees: [],
        door: { isLocked, waryUntil: LONG_AGO, barred, admitted },
        matchesPlayed: Object.fromEntries(modesPlayed.map((mode) => [mode, 1])),
        learnt: [...learnt.filter((card) => !card.startsWith("lesson ")), ...lessons],
      };
      return { query, build: null, party };
    },
  ),
);

/** Keeps a party in its tab's storage, so that a reloaded page carries on. */
export class SavedParty {
  private readonly store: Stored<Saved | null>;

  constructor(
    storage: () => KeyValueStorage,
    private readonly page: { readonly query: string; readonly build: string },
  ) {
    const format = { key: "party", version: 3, schema: Saved, earlier: { 1: Version1, 2: Saved } };
    this.store = stored<Saved | null>(storage, format, () => null);
  }

  save(party: Party, schedule?: Schedule): void {
    const packed = { ...party, seats: toTable(party.seats), world: packWorld(party.world) };
    this.store.write({ ...this.page, party: packed }, schedule);
  }

  /** `asked` is the set-up in the page's address. */
  open(asked: Opening): Party {
    const saved = this.store.read();
    if (!saved) return createParty(asked);
    const isSameSetUp = saved.query === this.page.query;
    const whole = isSameSetUp && saved.build === this.page.build && unpackParty(saved.party as PackedParty);
    return whole || carryOver(v.parse(Lasting, saved.party), asked, isSameSetUp);
  }
}

/** The best moment of the last match. It is stored apart, because it is large and seldom changes. */
export function savedReplay(storage: () => KeyValueStorage, build: string): Stored<Clip | null> {
  // A clip holds a world, so only the build that wrote it can read it.
  const schema = v.nullable(
    v.object({ build: v.literal(build), clip: v.custom<Clip>((clip) => v.is(v.object({}), clip)) }),
  );
  const store = stored(storage, { key: "replay", version: 1, schema }, () => null);
  return {
    read: () => store.read()?.clip ?? null,
    write: (clip, schedule) => store.write(clip && { build, clip }, schedule),
  };
}

type PackedParty = Omit<Party, "world"> & { readonly world: PackedWorld };

/** Null if its world is damaged, which must not cost the guests their seats. */
function unpackParty(packed: PackedParty): Party | null {
  try {
    return { ...packed, world: unpackWorld(packed.world) };
  } catch {
    return null;
  }
}

function carryOver(
  { settings, nextSeed, seats, absentees, door, webs, ...rest }: Lasting,
  asked: Opening,
  isSameSetUp: boolean,
): Party {
  const options = Object.fromEntries(
    GAME_IDS.map((id) => {
      const { success, output } = v.safeParse(listingOf(id).options.schema, settings.options[id]);
      return [id, success ? output : {}];
    }),
  );
  const party = createParty(
    isSameSetUp ? { ...asked, settings: { ...settings, options, choicesMade: 0 }, seed: nextSeed } : asked,
  );
  return {
    ...party,
    ...rest,
    seats: seats.map(({ id, device, name, team, ownTeam, wins, assisted }) => ({
      ...blankSeat(id, device, name, ownTeam ?? team, LONG_AGO),
      wins,
      assisted,
    })),
    absentees: absentees.map((absentee) => ({ ...absentee, entry: BLANK_ENTRY })),
    webs: websAmong(webs),
    door: { ...door, knocks: [] },
  };
}
