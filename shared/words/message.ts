import type { ENGLISH } from "./en.ts";

export type Key = keyof typeof ENGLISH;

export type Catalogue = Readonly<Record<Key, string>>;

/** A string is a player's own text, and is never looked up. */
export type Words = string | Message;

/** A list is joined as the language joins lists. */
type Text = Words | readonly Words[];

/** Something to say, in no language yet. It is plain data, so it can be saved, and sent to a phone. */
export interface Message {
  readonly key: Key;
  readonly params?: Readonly<Record<string, Text | number | boolean>>;
}

/** The key and its parameters are checked against the catalogue's own text. */
export const msg = <K extends Key>(key: K, ...[params]: ParamsArgument<K>): Message =>
  params ? { key, params } : { key };

/** Words that only the big screen, the guide, the editor or the build shows are left out of what a phone downloads. */
export const isForPhones = (key: string): boolean =>
  !/(^|\.)(tv|field|lesson|guide|editor|reason)\.|^page\.|^names$/.test(key);

/**
 * A phone fetches its words a section at a time. It begins with `phone`, which every guest needs. The games and their
 * settings are for a captain or a vote. The rest go by a key's first part, so the page does not grow with each mode.
 */
export function sectionOf(key: string): string {
  if (/^(language|number|name|team|results|award|do|ask|button|hint|phone)\b/.test(key)) return "phone";
  return /^[^.]+\.name$/.test(key) ? "setting" : key.replace(/[^\w-].*/s, "");
}

export type ParamsArgument<K extends Key, Found extends Param = ParamsIn<(typeof ENGLISH)[K]>> = [Found] extends [never]
  ? []
  : [params: { readonly [One in Found as One[0]]: One[1] }];

type Param = [name: string, value: NonNullable<Message["params"]>[string]];

/** In ICU MessageFormat each brace switches between text and an argument, so counting them finds every argument. */
type ParamsIn<
  Source extends string,
  IsInText extends boolean = true,
  Found = never,
> = Source extends `${infer Before}{${infer After}`
  ? AfterClosing<Before, IsInText> extends true
    ? ParamsIn<After, false, Found | ParamAt<After>>
    : ParamsIn<After, true, Found>
  : Found;

type AfterClosing<Source extends string, IsInText extends boolean> = Source extends `${string}}${infer Rest}`
  ? AfterClosing<Rest, IsInText extends true ? false : true>
  : IsInText;

type ParamAt<Source extends string> = Source extends `${infer Head}}${string}`
  ? Head extends `${infer Name}, ${infer Format}`
    ? [Name, Format extends `select,${string}` ? string | boolean : number]
    : [Head, Text]
  : never;
