// What a captain can choose to play: any one mode, or the Cup, which is made of them.

import * as v from "valibot";
import { backdrop, flat, spiderAt } from "../art/card.ts";
import { drawn, filled, INK, type Shape } from "../art/shape.ts";
import type { FeastFile } from "../modes/feast/web-file.ts";
import { ChosenWeb, webOffer } from "../modes/feast/webs.ts";
import type { Mode, Options } from "../modes/mode.ts";
import { MODE_IDS, type ModeId, modeOf } from "../modes/modes.ts";
import { wholeParam } from "../modes/offers.ts";
import { msg } from "../words/message.ts";

export type GameId = "cup" | ModeId;

export const GAME_IDS: readonly GameId[] = ["cup", ...MODE_IDS];

/** What the lobby needs to know of a game. */
export type Listing = Pick<Mode, "name" | "icon" | "blurb" | "isCooperative" | "options" | "record" | "lead" | "sides">;

export const ROUNDS = { fewest: 3, usual: 7, most: 15, offered: [3, 5, 7, 10, 15] };
const GOLD = "#ffd23f";
const HANDLES = "M-16-22H-27Q-28-3-12-1M16-22H27Q28-3 12-1";

/** It is about 60 each way, around the origin. */
export const TROPHY: readonly Shape[] = [
  drawn(HANDLES, 8, INK),
  drawn(HANDLES, 3.5, GOLD),
  filled("M-19-29H19C19-6 12 4 4 8V18H-4V8C-12 4-19-6-19-29Z", GOLD),
  filled("M-14 18H14V29H-14Z", "#a8764e"),
  flat("M0-22L3-15 10-14 5-9 6-2 0-6-6-2-5-9-10-14-3-15Z", "#fff6e0"),
];

export const cupOptions: Options<{ readonly rounds: number; readonly finalWeb: FeastFile | null }> = {
  schema: v.partial(
    v.object({
      rounds: v.pipe(v.number(), v.integer(), v.minValue(ROUNDS.fewest), v.maxValue(ROUNDS.most)),
      finalWeb: ChosenWeb,
    }),
  ),
  settle: ({ rounds = ROUNDS.usual, finalWeb = null }) => ({ rounds, finalWeb }),
  offers: ({ rounds: chosen, finalWeb }, occasion) => [
    {
      id: "rounds",
      title: msg("cup.rounds"),
      knot: {
        shown: msg("number", { number: chosen }),
        next: { rounds: ROUNDS.offered.find((more) => more > chosen) ?? ROUNDS.fewest },
      },
      choices: [
        {
          id: "fewer",
          label: msg("cup.rounds.fewer"),
          isChosen: null,
          sets: { rounds: Math.max(ROUNDS.fewest, chosen - 1) },
        },
        { id: "same", label: msg("number", { number: chosen }), isChosen: true, sets: {} },
        {
          id: "more",
          label: msg("cup.rounds.more"),
          isChosen: null,
          sets: { rounds: Math.min(ROUNDS.most, chosen + 1) },
        },
      ],
    },
    webOffer(msg("cup.final-web"), finalWeb, occasion, (web) => ({ finalWeb: web })),
  ],
  address: { rounds: wholeParam(ROUNDS.fewest, ROUNDS.most, (rounds) => ({ rounds })) },
};

const CUP: Listing = {
  name: msg("cup.name"),
  icon: [backdrop("#7a5bd6"), ...spiderAt(-41, 14, 0.26, "red"), ...spiderAt(41, 14, 0.26, "green"), ...TROPHY],
  blurb: msg("cup.tv.blurb"),
  isCooperative: false,
  options: cupOptions,
};

export const listingOf = (id: GameId): Listing => (id === "cup" ? CUP : modeOf(id));

/** The Cup's final. Its lobby stands where that is played. */
export const FINAL: ModeId = "feast";
