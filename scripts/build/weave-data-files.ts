import { readdirSync } from "node:fs";
import { contentFor } from "../../shared/content/catalogue.ts";
import { DataError } from "../../shared/content/data-file.ts";
import { LEVELS } from "../../shared/modes/blight/levels.ts";
import { FEAST_WEBS } from "../../shared/modes/feast/webs.ts";
import { lobbyRules } from "../../shared/modes/lobby/lobby.ts";
import { firstOccasion } from "../../shared/modes/mode.ts";
import { MODE_IDS, modeOf } from "../../shared/modes/modes.ts";
import { createGame } from "../../shared/sim/create.ts";
import { toPlay } from "../../shared/webs/document.ts";

const LEVEL_FOLDER = "shared/modes/blight/levels";

/** Weaves each web file and sets up each mode, as the host page will. It throws at the first mistake. */
export function weaveDataFiles(): void {
  // These go first, because a mode that plays one of them would not name its file.
  for (const { file, web } of [...LEVELS, ...FEAST_WEBS]) {
    try {
      toPlay(web);
    } catch (error) {
      throw error instanceof DataError ? new DataError(error.problem, file) : error;
    }
  }

  createGame(contentFor(lobbyRules), {}, [], undefined);
  for (const mode of MODE_IDS.map(modeOf))
    createGame(contentFor(mode.rules), {}, [], mode.options.settle({}, firstOccasion(mode)));

  for (const name of readdirSync(LEVEL_FOLDER).filter((each) => each.endsWith(".json"))) {
    const path = `${LEVEL_FOLDER}/${name}`;
    if (!LEVELS.some(({ file }) => file === path))
      throw new Error(`${path} would never be played. Add it to ${LEVEL_FOLDER}.ts.`);
  }
}
