import { expect, test } from "vitest";
import { DEW_CUES } from "../../../host/modes/dewdrops/happenings.ts";

test("a drop of dew shows the one point that it scores, however long the run", () => {
  const words = DEW_CUES.sipped({ amount: 3 }).filter(({ kind }) => kind === "word");
  expect(words.map(({ text }) => text)).toEqual(["+1"]);
});
