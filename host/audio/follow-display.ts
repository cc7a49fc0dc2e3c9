import type { Display } from "../../shared/party/display.ts";
import type { SoundCue } from "./cues.ts";

const isPlaying = (display: Display): boolean => display.screen === "match" && display.isRunning;

const peopleIn = ({ seats }: Display): number => seats.filter(({ kind }) => kind !== "bot").length;

const cardIn = (display: Display): string | undefined => ("card" in display ? display.card?.id : undefined);

/** The sounds for whatever has changed between two displays. */
export function cuesBetween(before: Display, now: Display): SoundCue[] {
  const hasEnded = "lingered" in now && now.screen !== before.screen;
  const hasWinner = now.screen === "podium" || Boolean(now.game.world.outcome?.winners.length);
  const isDue: Record<SoundCue, boolean> = {
    count: now.count !== null && now.count !== before.count,
    go: isPlaying(now) && !isPlaying(before),
    join: peopleIn(now) > peopleIn(before),
    card: cardIn(now) !== undefined && cardIn(now) !== cardIn(before),
    menu: now.choicesMade !== before.choicesMade,
    win: hasEnded && hasWinner,
    lose: hasEnded && !hasWinner,
  };
  return (Object.keys(isDue) as SoundCue[]).filter((cue) => isDue[cue]);
}
