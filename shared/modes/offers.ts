// How a mode offers its options: to the captain's phone, on the lobby's knots, and in the host page's address.

import CRC32 from "crc-32";
import type { Shape } from "../art/shape.ts";
import type { Drawing } from "../content/webs/web-file.ts";
import { cachedBy } from "../math/cached.ts";
import { type Message, msg, type Words } from "../words/message.ts";

/**
 * One setting. A request names it and one of its choices, so neither the wire nor the relay knows any option.
 * A mode's first offer is shown as cards, beside the games.
 */
export interface Offer<Values> {
  readonly id: string;
  readonly title: Message;
  readonly choices: readonly Choice<Values>[];
  /** Its sign shows its title and the chosen label unless these say otherwise. A tap takes the next choice. */
  readonly knot?: { readonly title?: Message; readonly shown?: Words; readonly next?: Partial<Values> };
}

export interface Choice<Values> {
  readonly id: string;
  readonly label: Words;
  /** For its card, in the same box as a mode's icon. */
  readonly picture?: readonly Shape[];
  /** The web that it plays on, if it chooses one. It is null for a random one. */
  readonly drawing?: Drawing | null;
  /** Null for a button that is not a switch. */
  readonly isChosen: boolean | null;
  readonly sets: Partial<Values>;
}

/** It is the same for the same drawing, after a reload too. */
export const idOfDrawing = cachedBy((drawing: Drawing) => `web ${CRC32.str(JSON.stringify(drawing))}`);

export const nameOfDrawing = ({ name }: Drawing): Words => name || msg("web.untitled");

export interface AddressParam<Values> {
  /** Finishes "Use …". */
  readonly expected: Message;
  /** Null for what is not valid. */
  parse(text: string): Partial<Values> | null;
}

/** People type a word in any case, and join two as they please. */
export const plain = (typed: string): string => typed.toLowerCase().replace(/[\s_-]/g, "");

export const wholeParam = <Values>(
  low: number,
  high: number,
  sets: (value: number) => Partial<Values>,
): AddressParam<Values> => ({
  expected: msg("tv.address.whole-number", { low, high }),
  parse: (text) => (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high ? sets(Number(text)) : null),
});

export const idParam = <Values, Id extends string>(
  ids: readonly Id[],
  sets: (id: Id) => Partial<Values>,
): AddressParam<Values> => ({
  expected: msg("tv.address.one-of", { ids: ids.join(", ") }),
  parse(text) {
    const id = ids.find((known) => plain(known) === plain(text));
    return id === undefined ? null : sets(id);
  },
});
