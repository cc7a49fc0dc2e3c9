import { readdirSync } from "node:fs";
import { contentFor } from "../../shared/content/catalogue.ts";
import { DataError } from "../../shared/content/data-file.ts";
import { LEVELS } from "../../shared/modes/blight/levels.ts";
import { FEAST_WEBS } from "../../shared/modes/feast/webs.ts";
import { lobbyRules } from "../../shared/modes/lobby/lobby.ts";
import { MINIGAME_IDS, modeOf } from "../../shared/modes/modes.ts";
import { createGame } from "../../shared/sim/create.ts";
import { toPlay } from "../../shared/webs/document.ts";

const LEVEL_FOLDER = "shared/modes/blight/levels";

/** Sets up each game that is drawn in a file, as the host page will. It throws at the first mistake. */
export function weaveDataFiles(): void {
  createGame(contentFor(lobbyRules), {}, [], undefined);
  const emptyParty = { record: undefined, matchesPlayed: 0, people: [], playerCount: 0 };
  for (const mode of ["showtime", ...MINIGAME_IDS] as const) {
    const { rules, options } = modeOf(mode);
    createGame(contentFor(rules), {}, [], options.settle({}, emptyParty));
  }
  for (const { file, web } of [...LEVELS, ...FEAST_WEBS]) {
    try {
      toPlay(web);
    } catch (error) {
      throw error instanceof DataError ? new DataError(error.problem, file) : error;
    }
  }

  for (const name of readdirSync(LEVEL_FOLDER).filter((each) => each.endsWith(".json"))) {
    const path = `${LEVEL_FOLDER}/${name}`;
    if (!LEVELS.some(({ file }) => file === path))
      throw new Error(`${path} would never be played. Add it to ${LEVEL_FOLDER}.ts.`);
  }
}
