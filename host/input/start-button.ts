import type { Party } from "../party/party.ts";
import { handleRequest } from "../party/requests.ts";

const NEXT = { lobby: "start", match: "pause", paused: "resume", results: "start" } as const;

/** One key or button starts, pauses, resumes and rematches. */
export function pressStart(party: Party): void {
  handleRequest(party, "host", { type: NEXT[party.stage.screen] });
}
