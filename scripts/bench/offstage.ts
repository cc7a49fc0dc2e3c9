import type { Surroundings } from "../../host/party/party.ts";
import { memoryShelf } from "../support/shelf.ts";

/** What a party needs where there is no page. */
export function offstage(now: () => number): Surroundings {
  const shelf = memoryShelf();
  return { now, shelf: () => shelf };
}
