import { catalogue } from "../../shared/content/catalogue.ts";
import { limits } from "../../shared/protocol/limits.ts";
import type { CaptainsPanel, Choice } from "../../shared/protocol/messages.ts";
import { BOT_SKILLS, CAST_PRESETS, MATCH_LENGTHS, type Request } from "../../shared/protocol/messages.ts";
import type { Party } from "./party.ts";
import { mayCaptain, mayKick } from "./requests.ts";
import type { Seat } from "./seats.ts";
import { castWords, pickableSpecies } from "./settings.ts";

type Group = CaptainsPanel["groups"][number];

const choice = (label: string, chosen: boolean | null, request: Request): Choice => ({ label, chosen, request });

/** What the captain's menu offers now. */
export function panelFor(party: Party, captain: Seat): CaptainsPanel {
  const isLobby = party.stage.screen === "lobby";
  return {
    groups: [...(isLobby ? setUpGroups(party) : []), doorGroup(party)],
    players: party.seats.people.map((seat) => {
      const { id, name, team } = seat;
      const helped = isLobby ? seat.helped : null;
      return { id, name, team, helped, mayCaptain: mayCaptain(party, seat), mayKick: mayKick(captain, seat) };
    }),
  };
}

function setUpGroups({ settings, botsToCome: bots }: Party): Group[] {
  const { length, botSkill, casting, arena, cast } = settings;
  const picked = typeof cast === "string" ? [] : cast;
  return [
    {
      title: "Arena",
      choices: Array.from(catalogue.arenas.values(), ({ id, name }) =>
        choice(name, id === arena.id, { type: "set-arena", id }),
      ),
    },
    {
      title: "Bugs",
      choices: CAST_PRESETS.map((preset) => choice(castWords(preset), preset === cast, { type: "set-cast", preset })),
    },
    {
      title: "Pick them one by one",
      choices: pickableSpecies().map(({ id, name }) =>
        choice(name, picked.includes(id), { type: "toggle-species", id }),
      ),
    },
    {
      title: "Match length",
      choices: MATCH_LENGTHS.map((other) => choice(other, other === length, { type: "set-length", length: other })),
    },
    {
      title: `Bots: ${bots}`,
      choices: [
        choice("Remove bot", null, { type: "set-bots", count: Math.max(0, bots - 1) }),
        choice("Add bot", null, { type: "set-bots", count: Math.min(limits.players, bots + 1) }),
        ...BOT_SKILLS.map((skill) => choice(skill, skill === botSkill, { type: "set-bot-skill", skill })),
      ],
    },
    {
      title: "Does the TV show your moves late?",
      choices: [choice("Casting", casting, { type: "set-casting", casting: !casting })],
    },
  ];
}

function doorGroup({ door: { isLocked, barred } }: Party): Group {
  return {
    title: "Newcomers",
    choices: [
      choice("Lock the room", isLocked, { type: "set-lock", locked: !isLocked }),
      ...(barred.length > 0 ? [choice("Let the kicked back in", null, { type: "pardon" })] : []),
    ],
  };
}
