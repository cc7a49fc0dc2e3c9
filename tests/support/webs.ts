import { say } from "../../shared/browser/say.ts";
import { DataError } from "../../shared/content/data-file.ts";

export const KITE = {
  version: 1,
  mode: "feast",
  name: "Kite",
  lines: [
    [
      [300, 540],
      [960, 200],
      [1620, 540],
      [960, 900],
      [300, 540],
      [1620, 540],
    ],
    [
      [960, 200],
      [960, 900],
    ],
  ],
};

/** What a person is told of why `read` refuses, or null if it does not. Any other error is a fault of ours. */
export function refusalOf(read) {
  try {
    read();
    return null;
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    return say(error.problem);
  }
}
