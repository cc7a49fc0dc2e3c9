import type { Message, Words } from "./message.ts";

type Param = NonNullable<Message["params"]>[string];

export type Phrase = (params: object) => string;

const isList = (param: Param): param is readonly Words[] => Array.isArray(param);

/** Makes what turns messages into text. A message with no phrase says nothing. */
export function speaker(
  phraseFor: (key: string) => Phrase | undefined,
  list: (items: string[]) => string,
): (words: Words) => string {
  const fill = (param: Param): string | number | boolean => {
    if (typeof param !== "object") return param;
    return isList(param) ? list(param.map(say)) : say(param);
  };
  function say(words: Words): string {
    if (typeof words === "string") return words;
    const { key, params = {} } = words;
    const filled = Object.entries(params).map(([name, param]) => [name, fill(param)]);
    return phraseFor(key)?.(Object.fromEntries(filled)) ?? "";
  }
  return say;
}
