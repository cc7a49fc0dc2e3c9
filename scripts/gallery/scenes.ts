import { catalogue } from "../../shared/content/catalogue.ts";
import { LEVELS } from "../../shared/modes/blight/levels.ts";
import { shopTuning } from "../../shared/modes/closing-time/tuning.ts";
import { MINIGAME_IDS, MODE_IDS } from "../../shared/modes/modes.ts";
import type { Scene } from "./scenes-page.ts";

const TWO = ["Pickle", "Mango"];
const FOUR = [...TWO, "Waffle", "Toffee"];
/** The widest and tallest names that 16 characters allow, among ordinary ones. */
const SIXTEEN = [
  "WWWWWWWWWWWWWWWW",
  "蜘蛛蜘蛛蜘蛛蜘蛛蜘蛛蜘蛛蜘蛛蜘蛛",
  "عنكبوت صغير جدا",
  "Шустрый паучишка",
  "मकड़ी का जाला",
  "แมงมุมน้อยที่น่ารัก",
  "MMMMMMMMMMMMMMMM",
  "거미거미거미거미거미거미거미거미",
  ...FOUR,
  "Noodle",
  "Biscuit",
  "Pepper",
  "Sprout",
];
const CROWD = [
  ...FOUR,
  ...[
    "Noodle",
    "Biscuit",
    "Pepper",
    "Sprout",
    "Jelly",
    "Peanut",
    "Muffin",
    "Ziggy",
    "Nacho",
    "Fudge",
    "Turnip",
    "Doodle",
  ],
];
const ROOMFUL = Array.from(
  { length: 64 },
  (_, index) => `${CROWD[index % CROWD.length]} ${1 + Math.floor(index / CROWD.length)}`,
);
const everything = [{ type: "choose", offer: "bugs", choice: "all" }] as const;

const SHOW = {
  query: "seed=1&mode=showtime&level=2",
  seconds: 320,
  starts: true,
  isDebut: false,
  skill: "hard",
} as const;

const SHOP = { query: "seed=1&mode=closing-time", starts: true, skill: "hard" } as const;

export const SCENES: Readonly<Record<string, Scene>> = {
  "lobby-empty": { query: "seed=4", names: [], seconds: 40 },
  "lobby-2": { query: "seed=1", names: TWO, seconds: 1 },
  "lobby-16": { query: "seed=1&arena=pond", names: SIXTEEN, seconds: 5 },
  "bug-picker": {
    query: "mode=feast&seed=1",
    names: TWO,
    requests: [{ type: "choose", offer: "species", choice: "bee" }],
    seconds: 1,
    clicks: "feast.tv.pick",
  },
  ...Object.fromEntries(
    MODE_IDS.flatMap((mode) =>
      [1, 2.2, 3.2, 4.4, 5.5].map((seconds, still): [string, Scene] => [
        `intro-${mode}-${still + 1}`,
        { query: `seed=1&mode=${mode}`, names: FOUR, seconds: seconds - 0.6, starts: true, skill: null },
      ]),
    ),
  ),
  "countdown-16": { query: "mode=feast&seed=2", names: SIXTEEN, seconds: 0.1, starts: true },
  "match-2": { query: "mode=feast&seed=2", names: TWO, seconds: 65, starts: true },
  "match-prize": {
    query: "mode=feast&seed=2",
    names: FOUR,
    seconds: 60,
    until: { shows: "prize", from: 5, andThen: 3.5 },
    starts: true,
  },
  "match-pounce": {
    query: "mode=feast&seed=2",
    names: FOUR,
    seconds: 120,
    until: { shows: "coin", from: 50, andThen: 0.3 },
    starts: true,
  },
  "match-finale": { query: "mode=feast&seed=2", names: FOUR, seconds: 172, starts: true },
  "match-16": { query: "mode=feast&seed=2", names: CROWD, seconds: 110, starts: true },
  "match-everything": { query: "mode=feast&seed=2", names: SIXTEEN, requests: everything, seconds: 180, starts: true },
  ...Object.fromEntries(
    [...catalogue.arenas.keys()].map((arena, index): [string, Scene] => [
      `arena-${arena}`,
      {
        query: `seed=${index + 3}&arena=${arena}&bots=2`,
        names: FOUR,
        isDebut: false,
        seconds: 62 + 14 * index,
        starts: true,
      },
    ]),
  ),
  "match-4": {
    query: "seed=12&arena=pond",
    names: FOUR,
    requests: ["flea", "hornet", "ladybird", "firefly", "beetle"].map((choice) => ({
      type: "choose",
      offer: "species",
      choice,
    })),
    seconds: 106,
    starts: true,
  },
  ...Object.fromEntries(
    LEVELS.map((_, index): [string, Scene] => [
      `blight-${index + 1}`,
      {
        query: `seed=1&mode=blight&level=${index + 1}`,
        names: FOUR,
        seconds: 200,
        until: {
          shows: ["mite", "wall", "slug", "midge", "shell"][index] ?? "",
          from: 19 + 25 * index,
          andThen: index === 4 ? 1 : 3,
        },
        starts: true,
      },
    ]),
  ),
  "blight-queen": {
    query: "seed=1&mode=blight",
    names: FOUR,
    seconds: 300,
    until: { shows: "queen", from: 1, andThen: 9 },
    starts: true,
  },
  "blight-lobby": { query: "seed=1&mode=blight", names: TWO, seconds: 1 },
  "blight-start": {
    query: "seed=1&mode=blight",
    names: TWO,
    seconds: 30,
    until: { shows: "aiming", from: 1 },
    starts: true,
  },
  "blight-16": { query: "seed=1&mode=blight&level=5", names: CROWD, seconds: 128, starts: true },
  "blight-results": { query: "seed=1&mode=blight", names: TWO, seconds: 900, starts: true },
  "showtime-lobby": { query: "seed=1&mode=showtime", names: TWO, seconds: 1 },
  "showtime-cold-open": { query: "seed=1&mode=showtime", names: FOUR, seconds: 9, starts: true },
  "showtime-scolding": { query: "seed=1&mode=showtime", names: FOUR, seconds: 90, starts: true },
  "showtime-flow": { ...SHOW, names: FOUR, until: { shows: "wasp", from: 40 } },
  "showtime-16": { ...SHOW, names: CROWD, until: { shows: "beam", from: 30 } },
  "showtime-boss": { ...SHOW, names: FOUR, until: { shows: "boss", from: 0, andThen: 9 } },
  "showtime-boss-16": { ...SHOW, names: SIXTEEN, until: { shows: "boss", from: 0, andThen: 9 } },
  "showtime-ratings": { ...SHOW, names: FOUR },
  "showtime-ratings-16": { ...SHOW, names: SIXTEEN },
  ...Object.fromEntries(
    Object.values(shopTuning.starts.firstDay).map((start, index): [string, Scene] => [
      `closing-time-${index + 1}`,
      { ...SHOP, names: FOUR, seconds: 3 + start + 11 },
    ]),
  ),
  "closing-time-lobby": { query: SHOP.query, names: TWO, seconds: 1 },
  "closing-time-16": { ...SHOP, query: "seed=2&mode=closing-time", names: CROWD, seconds: 167 },
  "closing-time-last-orders": { ...SHOP, names: FOUR, seconds: 177 },
  "closing-time-rush": { ...SHOP, query: `${SHOP.query}&level=2`, names: FOUR, seconds: 345 },
  "closing-time-results": { ...SHOP, names: TWO, seconds: 900 },
  ...Object.fromEntries(
    MINIGAME_IDS.flatMap((mode): [string, Scene][] => [
      [`${mode}-4`, { query: `seed=1&mode=${mode}`, names: FOUR, seconds: 21, starts: true }],
      [`${mode}-16`, { query: `seed=1&mode=${mode}`, names: CROWD, seconds: 26, starts: true }],
      [`${mode}-results`, { query: `seed=1&mode=${mode}`, names: FOUR, seconds: 90, starts: true }],
    ]),
  ),
  "cup-standings": {
    query: "seed=1",
    names: FOUR,
    seconds: 400,
    until: { shows: "standings", from: 0, round: 3, andThen: 5 },
    starts: true,
  },
  "cup-standings-64": {
    query: "seed=1",
    names: ROOMFUL,
    seconds: 400,
    until: { shows: "standings", from: 0, round: 3, andThen: 5 },
    starts: true,
  },
  "cup-crowd": { query: "seed=1", names: ROOMFUL, seconds: 8, starts: true, phoneOf: "Pickle 2" },
  "cup-podium": { query: "seed=1&rounds=3", names: CROWD, seconds: 500, starts: true },
  paused: { query: "seed=2&arena=orchard", names: FOUR, seconds: 20, starts: true, pauses: true, drops: TWO },
  "results-2": { query: "seed=2&target=15", names: TWO, seconds: 600, starts: true },
  "results-16": { query: "seed=2&target=12", names: SIXTEEN, seconds: 600, starts: true },
};

export const IN_MOTION: Scene = {
  query: "mode=feast&seed=2",
  names: FOUR,
  requests: everything,
  seconds: 52,
  starts: true,
};
