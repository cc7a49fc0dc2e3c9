import { clamp } from "../../shared/math/scalar.ts";
import { countOn } from "../party/countdown.ts";
import type { Party } from "../party/party.ts";
import type { Sound } from "./sound.ts";

const glanceAt = (party: Party) => ({
  screen: party.stage.screen,
  count: countOn(party),
  isPlaying: party.stage.screen === "match" && party.isRunning,
  people: party.seats.people.length,
  card: party.teacher.showing?.card,
  choices: JSON.stringify({ ...party.settings, seed: 0, mode: party.settings.mode.id, arena: party.settings.arena.id }),
});

/** Returns a function that sets the music, and sounds whatever has changed in the party since its last call. */
export function followWithSound(party: Party, sound: Sound): () => void {
  let last = glanceAt(party);
  return () => {
    const now = glanceAt(party);
    const { world } = party.game;
    if (now.count !== null && now.count !== last.count) sound.cue("count");
    if (now.isPlaying && !last.isPlaying) sound.cue("go");
    if (now.people > last.people) sound.cue("join");
    if (now.card && now.card !== last.card) sound.cue("card");
    if (now.choices !== last.choices) sound.cue("menu");
    if (now.screen === "results" && last.screen !== "results")
      sound.cue(world.outcome?.winners.length ? "win" : "lose");
    last = now;

    const urgency = party.isMatchOn ? clamp(party.hosting.urgency(world), 0, 1) : 0;
    sound.setScene({ arena: party.game.content.arena.id, mood: now.screen, urgency });
  };
}
