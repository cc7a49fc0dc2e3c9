import { type AddressParam, idParam, plain, wholeParam } from "../modes/offers.ts";
import { limits } from "../protocol/limits.ts";
import { type Message, msg } from "../words/message.ts";
import { GAME_IDS, listingOf } from "./games.ts";
import type { Settings } from "./party.ts";
import { defaultSettings } from "./settings.ts";

export const MAX_SEED = 0x7fff_ffff;
/** These keep a long address from burying the lobby. */
const QUOTED_LENGTH = 24;
const PROBLEMS_SHOWN = 3;

export interface SetUp {
  readonly settings: Settings;
  /** Of the first match, if one was asked for. */
  readonly seed: number | null;
  readonly problems: readonly Message[];
}

type PartysValues = Pick<Settings, "mode" | "bots"> & { seed: number };

const PARTYS_PARAMS: Readonly<Record<string, AddressParam<PartysValues>>> = {
  mode: idParam(GAME_IDS, (mode) => ({ mode })),
  bots: wholeParam(0, limits.players, (bots) => ({ bots })),
  seed: wholeParam(0, MAX_SEED, (seed) => ({ seed })),
};

const paramIn = <Values>(params: Readonly<Record<string, AddressParam<Values>>> | undefined, key: string) =>
  Object.entries(params ?? {}).find(([name]) => name === key)?.[1];

/** The set-up that the host page's address asks for. What is wrong in it keeps its default, and is named. */
export function readAddress(query: Iterable<readonly [string, string]>): SetUp {
  const entries = [...query].map(([typed, text]) => ({
    key: plain(typed),
    text: text.trim(),
    quoted: `${typed.slice(0, QUOTED_LENGTH)}=${text.slice(0, QUOTED_LENGTH)}`,
  }));
  const known = [
    ...new Set([PARTYS_PARAMS, ...GAME_IDS.map((id) => listingOf(id).options.address ?? {})].flatMap(Object.keys)),
  ];
  const given = entries.filter(({ key, text }) => text !== "" || !known.includes(key));
  const firsts = given.filter((entry) => given.find(({ key }) => key === entry.key) === entry);
  const { seed, ...chosen }: Partial<PartysValues> = Object.assign(
    {},
    ...firsts.map(({ key, text }) => paramIn(PARTYS_PARAMS, key)?.parse(text)),
  );
  // Only Feast has an arena or a target, so either is as good as naming it.
  const isFeasts = firsts.some(({ key }) => paramIn(listingOf("feast").options.address, key));
  const settings: Settings = { ...defaultSettings(), ...(isFeasts && { mode: "feast" }), ...chosen };

  const problems = given.flatMap((entry): Message[] => {
    const { key, text, quoted } = entry;
    if (!known.includes(key)) return [msg("tv.address.unknown", { quoted, known: known.join(", ") })];
    if (!firsts.includes(entry)) return [msg("tv.address.repeated", { quoted, key })];
    const own = paramIn(listingOf(settings.mode).options.address, key);
    const param: AddressParam<object> | undefined = own ?? paramIn(PARTYS_PARAMS, key);
    // Another mode's option waits until that mode is chosen.
    for (const id of own ? [settings.mode] : GAME_IDS) {
      const sets = paramIn(listingOf(id).options.address, key)?.parse(text);
      if (sets) settings.options[id] = { ...settings.options[id], ...sets };
    }
    if (!param) return [msg("tv.address.other-mode", { quoted, mode: listingOf(settings.mode).name })];
    return param.parse(text) ? [] : [msg("tv.address.invalid", { quoted, expected: param.expected })];
  });
  return { settings, seed: seed ?? null, problems: problems.slice(0, PROBLEMS_SHOWN) };
}
