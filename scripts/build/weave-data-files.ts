import { readdirSync } from "node:fs";
import { scenery } from "../../shared/content/arenas/scenery.ts";
import { contentFor } from "../../shared/content/catalogue.ts";
import { blight } from "../../shared/content/modes/blight/blight.ts";
import { LEVELS } from "../../shared/content/modes/blight/levels.ts";
import { lobby } from "../../shared/content/modes/lobby/lobby.ts";
import { showtime } from "../../shared/content/modes/showtime/showtime.ts";
import { createGame } from "../../shared/sim/create.ts";

const LEVEL_FOLDER = "shared/content/modes/blight/levels";
const BARE = scenery("bare", "Bare");

/** Sets up each game that is drawn in a file, as the host page will. It throws at the first mistake. */
export function weaveDataFiles(): void {
  createGame(contentFor(lobby, BARE), {}, []);
  createGame(contentFor(showtime, BARE), {}, []);
  for (const index of LEVELS.keys()) createGame(contentFor(blight, BARE), { level: index + 1 }, []);

  for (const name of readdirSync(LEVEL_FOLDER).filter((each) => each.endsWith(".json"))) {
    const path = `${LEVEL_FOLDER}/${name}`;
    if (!LEVELS.some(({ file }) => file === path))
      throw new Error(`${path} would never be played. Add it to ${LEVEL_FOLDER}.ts.`);
  }
}
