import type { VNode } from "preact";
import { t } from "../../shared/browser/say.ts";
import { msg } from "../../shared/words/message.ts";
import { type Sound, VOLUMES } from "../audio/sound.ts";
import { Name } from "../widgets/name.tsx";
import { Button } from "./buttons.tsx";
import "./sound-control.css";

function Speaker({ isOn }: { isOn: boolean }): VNode {
  return (
    <svg viewBox="0 0 28 24" aria-hidden="true">
      <path class="cone" d="M2 8.5h4.5L13 3v18l-6.5-5.5H2Z" />
      <path d={isOn ? "M17.5 8.5q2.6 3.5 0 7M22 5q5.2 7 0 14" : "M18 8.5l7 7m0-7l-7 7"} />
    </svg>
  );
}

/** The volume is a row of buttons because a slider would take the focus, and the arrow keys with it. */
export function SoundControl({ sound }: { sound: Sound }): VNode {
  const { volume, isMuted } = sound.loudness;
  if (!sound.isUnlocked) {
    return (
      <div class="sound-control sound-locked">
        <Button onClick={() => sound.setVolume(volume)}>
          <Speaker isOn={false} />
          <Name>{msg("tv.sound.unlock")}</Name>
        </Button>
      </div>
    );
  }
  return (
    <div class="sound-control">
      <Button title={t("tv.sound.mute")} aria-pressed={isMuted} onClick={() => sound.toggleMute()}>
        <Speaker isOn={!isMuted} />
      </Button>
      {VOLUMES.map((step) => (
        <Button
          key={step}
          class="volume-step"
          title={t("tv.sound.volume", { volume: step })}
          aria-pressed={!isMuted && step <= volume}
          onClick={() => sound.setVolume(step)}
        >
          <span style={{ height: `${25 + (75 * step) / VOLUMES.length}%` }} />
        </Button>
      ))}
    </div>
  );
}
