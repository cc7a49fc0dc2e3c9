import MessageFormat from "@messageformat/core";
import { ENGLISH } from "../../shared/words/en.ts";
import type { Key } from "../../shared/words/message.ts";
import { speaker } from "../../shared/words/speaker.ts";

/** For the command line, which has no compiled catalogue. */
export const inEnglish = speaker(
  (key) => new MessageFormat("en").compile(ENGLISH[key as Key]) as (params: object) => string,
  (items) => new Intl.ListFormat("en-GB").format(items),
);
