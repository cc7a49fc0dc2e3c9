import type { VNode } from "preact";
import { say } from "../../../shared/browser/say.ts";
import type { Tool } from "../../../shared/webs/tools.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import { AMBER } from "../../modes/blight/art/kit.ts";
import { monsterPicture } from "../../modes/blight/art/monsters.ts";
import { eggsPicture } from "../../modes/blight/art/nest.ts";
import { homePicture } from "../../modes/feast/homes.ts";
import type { Picture } from "../../view/paper/picture.ts";
import { PictureCanvas } from "../../widgets/picture-canvas.tsx";

type Face = { readonly label: Message } & ({ readonly path: string } | { readonly art: Picture });

/** A path is in a box of 24 each way. */
const FACES: Record<Tool | "mirror" | "undo" | "redo", Face> = {
  draw: { label: msg("editor.tool.draw"), path: "M3 21l1.5-6L16 3.5 20.5 8 9 19.5ZM13.5 6l4.5 4.5M4.5 15L9 19.5" },
  orb: {
    label: msg("editor.tool.orb"),
    path: "M12 2l8.7 5v10L12 22l-8.7-5V7ZM12 7l4.3 2.5v5L12 17l-4.3-2.5v-5ZM12 2v20M3.3 7l17.4 10M20.7 7L3.3 17",
  },
  move: { label: msg("editor.tool.move"), path: "M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3" },
  erase: { label: msg("editor.tool.erase"), path: "M8 20l-5-5L14 4l7 7-9 9ZM8 10l7 7M8 20h13" },
  home: { label: msg("editor.tool.home"), art: homePicture("red")(0) },
  nest: { label: msg("editor.tool.nest"), art: eggsPicture(0) },
  source: { label: msg("editor.tool.source"), art: monsterPicture("awake") },
  amber: { label: msg("editor.tool.amber"), art: AMBER },
  mirror: { label: msg("editor.mirror"), path: "M12 2v3m0 4v6m0 4v3M8 6v12H2ZM16 6v12h6Z" },
  undo: { label: msg("editor.undo"), path: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4" },
  redo: { label: msg("editor.redo"), path: "M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h4" },
};

interface Props {
  tool: keyof typeof FACES;
  "aria-pressed"?: boolean;
  disabled?: boolean;
  onClick(): void;
}

export function ToolButton({ tool, ...props }: Props): VNode {
  const face = FACES[tool];
  return (
    <button type="button" class={tool === "mirror" ? "tool switch" : "tool"} {...props}>
      {"art" in face ? (
        <PictureCanvas art={face.art} class="icon" />
      ) : (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={face.path} />
        </svg>
      )}
      <span>{say(face.label)}</span>
    </button>
  );
}
