import type { Party } from "../party/party.ts";
import { handleRequest } from "../party/requests.ts";

const NEXT = { lobby: "start", match: "pause", paused: "resume", results: "start" } as const;

/** One key starts, pauses, resumes and rematches, like a gamepad's Start. */
export function pressMenuKey(party: Party): void {
  handleRequest(party, "host", { type: NEXT[party.stage.screen] });
}

export function listenToMenuKeys(party: Party): void {
  window.addEventListener("keydown", ({ key, repeat, ctrlKey, metaKey }) => {
    if (repeat || ctrlKey || metaKey) return;
    if (key.toLowerCase() === "p" || (key === "Escape" && party.isMatchOn)) pressMenuKey(party);
  });
}
