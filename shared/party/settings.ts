// What can be chosen in the lobby. Phones, spiders, the mouse and gamepads all choose from these offers.

import { clamp } from "../math/scalar.ts";
import { type MenuKnot, OPTION_KNOTS } from "../modes/lobby/lobby.ts";
import type { Occasion } from "../modes/mode.ts";
import type { Offer } from "../modes/offers.ts";
import { limits } from "../protocol/limits.ts";
import { BOT_SKILLS, NEXT_CHOICE } from "../protocol/messages.ts";
import { type Message, msg, type Words } from "../words/message.ts";
import { GAME_IDS, type GameId, listingOf } from "./games.ts";
import type { Party, Settings } from "./party.ts";
import { isConnected, peopleIn, roomForBots } from "./seats.ts";
import { chooseTeams, teamsOffer } from "./teams.ts";

const BOTS_FOR_A_LONE_PLAYER = 3;
/** A knot steps through these, because one more bot at a time would take too long. */
const BOT_COUNTS = [0, 1, 2, 3, 5, 7];

export interface Sign {
  readonly knot: MenuKnot;
  readonly offer: string;
  readonly title: Message;
  readonly value: Words;
}

export const defaultSettings = (): Settings => ({
  mode: "cup",
  options: {},
  bots: null,
  botSkill: "normal",
  casting: false,
  choicesMade: 0,
});

/** How many bots a match with this many people gets. */
export function botsFor(party: Party, people = peopleIn(party).filter(isConnected).length): number {
  const { bots, mode } = party.settings;
  // A co-operative mode scales down to one player, and bots would play it for them.
  const needsRivals = people === 1 && !listingOf(mode).isCooperative;
  return clamp(roomForBots(party), 0, bots ?? (needsRivals ? BOTS_FOR_A_LONE_PLAYER : 0));
}

export function occasionOf(party: Party, mode = party.settings.mode): Occasion {
  const people = peopleIn(party).map(({ id, name }) => ({ id, name }));
  return {
    record: party.records[mode] ?? listingOf(mode).record?.empty,
    matchesPlayed: party.matchesPlayed[mode] ?? 0,
    people,
    webs: party.webs,
    playerCount: Math.min(limits.players, people.length + botsFor(party)),
  };
}

/** A game's options, filled in. `instead` goes over the captain's choices, for one match. */
export const optionsOf = (party: Party, game: GameId = party.settings.mode, instead: object = {}): object =>
  listingOf(game).options.settle({ ...party.settings.options[game], ...instead }, occasionOf(party, game));

/** The usual ones are on the captain's cards, and the rare ones are behind them. The games come first. */
export function offersByUse(party: Party): { usual: Offer<object>[]; rare: Offer<object>[] } {
  const [games, ...ofParty] = partysOffers(party);
  const [main, ...ofMode] = modesOffers(party);
  return { usual: [games, main, teamsOffer(party)].flatMap((offer) => offer ?? []), rare: [...ofMode, ...ofParty] };
}

export const offersOf = (party: Party): Offer<object>[] => Object.values(offersByUse(party)).flat();

export const gamesOffer = ({ settings }: Party): Offer<Settings> => ({
  id: "mode",
  title: msg("setting.mode"),
  choices: GAME_IDS.map((id) => {
    const { name, icon } = listingOf(id);
    return { id, label: name, picture: icon, isChosen: id === settings.mode, sets: { mode: id } };
  }),
});

export function signsOf(party: Party): Sign[] {
  const [mode, bots, , casting] = partysOffers(party);
  const own = modesOffers(party).filter(({ knot }) => knot);
  const placed = [
    ["mode", mode],
    ...OPTION_KNOTS.map((knot, index) => [knot, own[index]] as const),
    ["bots", bots],
    ["casting", casting],
  ] as const;
  return placed.flatMap(([knot, offer]) => {
    if (!offer) return [];
    const value = offer.knot?.shown ?? offer.choices.find(({ isChosen }) => isChosen)?.label ?? "";
    return { knot, offer: offer.id, title: offer.knot?.title ?? offer.title, value };
  });
}

/** Anything that is not on offer is ignored. */
export function choose(party: Party, offerId: string, choiceId: string): void {
  const { settings } = party;
  if (offerId === teamsOffer(party)?.id) chooseTeams(party, choiceId);
  const setsOf = <Values>(offers: readonly Offer<Values>[]): Partial<Values> | undefined => {
    const { choices = [], knot } = offers.find(({ id }) => id === offerId) ?? {};
    if (choiceId !== NEXT_CHOICE) return choices.find(({ id }) => id === choiceId)?.sets;
    return knot?.next ?? choices[(choices.findIndex(({ isChosen }) => isChosen) + 1) % choices.length]?.sets;
  };
  const [ofParty, ofMode] = [setsOf(partysOffers(party)), setsOf(modesOffers(party))];
  // The knots are about to mean other things.
  if (ofParty?.mode && party.screen.kind === "lobby") party.screen.votes = {};
  if (ofParty) Object.assign(settings, ofParty);
  else if (ofMode) settings.options[settings.mode] = { ...settings.options[settings.mode], ...ofMode };
  if (ofParty || ofMode) settings.choicesMade++;
}

const modesOffers = (party: Party): Offer<object>[] =>
  listingOf(party.settings.mode).options.offers(optionsOf(party), occasionOf(party));

type PartysOffer = Offer<Settings>;

function partysOffers(party: Party): [mode: PartysOffer, bots: PartysOffer, skill: PartysOffer, casting: PartysOffer] {
  const { botSkill, casting } = party.settings;
  const bots = botsFor(party);
  const counts = BOT_COUNTS.map((count) => Math.min(count, roomForBots(party)));
  return [
    gamesOffer(party),
    {
      id: "bots",
      title: msg("setting.bots.count", { bots }),
      knot: {
        title: msg("setting.bots"),
        shown: msg("number", { number: bots }),
        next: { bots: counts.find((more) => more > bots) ?? 0 },
      },
      choices: [
        { id: "fewer", label: msg("setting.bots.fewer"), isChosen: null, sets: { bots: Math.max(0, bots - 1) } },
        {
          id: "more",
          label: msg("setting.bots.more"),
          isChosen: null,
          sets: { bots: Math.min(limits.players, bots + 1) },
        },
      ],
    },
    {
      id: "bot-skill",
      title: msg("setting.skill"),
      choices: BOT_SKILLS.map((skill) => ({
        id: skill,
        label: msg("setting.skill.level", { skill }),
        isChosen: skill === botSkill,
        sets: { botSkill: skill },
      })),
    },
    {
      id: "casting",
      title: msg("setting.casting.question"),
      knot: { title: msg("setting.casting"), shown: msg("setting.switch", { isOn: casting }) },
      choices: [
        { id: casting ? "off" : "on", label: msg("setting.casting"), isChosen: casting, sets: { casting: !casting } },
      ],
    },
  ];
}
