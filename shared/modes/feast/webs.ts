// The webs that Feast can be played on, besides its random orbs.

import * as v from "valibot";
import { isSound, readDataFile } from "../../content/data-file.ts";
import type { Drawing } from "../../content/webs/web-file.ts";
import { type Message, msg, type Words } from "../../words/message.ts";
import type { Occasion } from "../mode.ts";
import { idOfDrawing, nameOfDrawing, type Offer } from "../offers.ts";
import { FeastFile, problemsOfFeastFile } from "./web-file.ts";
import butterfly from "./webs/butterfly.json" with { type: "json" };
import flower from "./webs/flower.json" with { type: "json" };
import heart from "./webs/heart.json" with { type: "json" };
import honeycomb from "./webs/honeycomb.json" with { type: "json" };
import star from "./webs/star.json" with { type: "json" };
import twins from "./webs/twins.json" with { type: "json" };

export const FEAST_WEBS = Object.entries({
  heart: { data: heart, name: msg("feast.web.heart") },
  star: { data: star, name: msg("feast.web.star") },
  honeycomb: { data: honeycomb, name: msg("feast.web.honeycomb") },
  flower: { data: flower, name: msg("feast.web.flower") },
  butterfly: { data: butterfly, name: msg("feast.web.butterfly") },
  twins: { data: twins, name: msg("feast.web.twins") },
}).map(([id, { data, name }]) => {
  const file = `shared/modes/feast/webs/${id}.json`;
  return { file, name, web: readDataFile(FeastFile, { file, data }) };
});

/** Null is a random orb. */
export const ChosenWeb = v.nullable(v.pipe(FeastFile, v.check(isSound(problemsOfFeastFile))));

const isFeasts = (web: Drawing): web is FeastFile => web.mode === "feast";

/** `sets` gives what choosing each web changes. */
export function webOffer<Values>(
  title: Message,
  chosen: FeastFile | null,
  { webs = [] }: Occasion,
  sets: (web: FeastFile | null) => Partial<Values>,
): Offer<Values> {
  const idOf = (web: FeastFile | null): string => (web ? idOfDrawing(web) : "random");
  const brought = webs.filter(isFeasts).map((web) => ({ web, name: nameOfDrawing(web) }));
  const all: { web: FeastFile | null; name: Words }[] = [
    { web: null, name: msg("feast.web.random") },
    ...FEAST_WEBS,
    ...brought,
  ];
  return {
    id: "web",
    title,
    choices: all
      .filter(({ web }, index) => all.findIndex((other) => idOf(other.web) === idOf(web)) === index)
      .map(({ web, name }) => ({
        id: idOf(web),
        label: name,
        drawing: web,
        isChosen: idOf(web) === idOf(chosen),
        sets: sets(web),
      })),
  };
}
