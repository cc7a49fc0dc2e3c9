import type { VNode } from "preact";
import type { Sound } from "../audio/sound.ts";

export function SoundControl(_props: { sound: Sound }): VNode {
  return <div class="sound-control" />;
}
