import type { VNode } from "preact";
import { t } from "../../../shared/browser/say.ts";
import { vec } from "../../../shared/math/vec.ts";
import { shownNestHealth } from "../../../shared/modes/blight/nest.ts";
import { type BlightWorld, isAwake, isCleared, queenOf, type Source } from "../../../shared/modes/blight/state.ts";
import { GOOD, INK } from "../../view/paper/palette.ts";
import { memoize, type Picture, picture } from "../../view/paper/picture.ts";
import { oval, placed, put, shape, stroke } from "../../view/paper/strokes.ts";
import { PictureCanvas } from "../../widgets/picture-canvas.tsx";
import { TEAL } from "./art/colours.ts";
import { monsterPicture, QUEENS_FACE } from "./art/monsters.ts";
import { CRADLE, eggsPicture } from "./art/nest.ts";
import { eggsOf, isAttacked } from "./nest.ts";

const TICK = "M10 76L50 116L120 20";

const onTeal = memoize((eggs: Picture) =>
  picture(310, 310, (pen) => {
    shape(pen, oval(0, 0, 150), TEAL.dark, 9);
    put(pen, eggs, 0, 4, 0.95);
  }),
);

const portrait = memoize((mood: "asleep" | "awake" | "dead") =>
  picture(300, 300, (pen) => {
    put(pen, monsterPicture(mood), 0, 0, mood === "asleep" ? 0.9 : 1);
    if (mood !== "dead") return;
    stroke(pen, TICK, INK, 54);
    stroke(pen, TICK, GOOD, 32);
  }),
);

const ending = memoize((isWon: boolean) =>
  picture(1100, 460, (pen) => {
    put(pen, CRADLE, 0);
    put(pen, eggsPicture(isWon ? 0 : 3), 0, 0, 1.25);
    for (const side of [-1, 1]) {
      const pose = isWon ? { turn: side * 0.5 } : { turn: side * -0.2, size: 1.25 };
      placed(pen, vec(side * 350, isWon ? 90 : 0), pose, () => monsterPicture(isWon ? "dead" : "awake").paint(pen));
    }
  }),
);

const Health = ({ share }: { share: number }): VNode => (
  <span class="siege-health">
    <span style={{ width: `${Math.max(0, Math.ceil(100 * share))}%` }} />
  </span>
);

function Monster({ world, source }: { world: BlightWorld; source: Source }): VNode {
  const mood = source.health <= 0 ? "dead" : isAwake(world, source) ? "awake" : "asleep";
  return <PictureCanvas art={portrait(mood)} class="siege-face" />;
}

/** What to save is on the left, and what to destroy on the right. */
export function scoreboard(world: BlightWorld): VNode {
  const { mode } = world;
  const health = shownNestHealth(mode);
  const left = mode.sources.filter((source) => source.health > 0).length;
  return (
    <>
      <div class={isAttacked(world) ? "panel siege siege-alarm" : "panel siege"}>
        <PictureCanvas art={onTeal(eggsOf(world))} class="siege-face" />
        <span>{t("blight.tv.save")}</span>
        <Health share={health} />
        <b>{t("blight.tv.health", { health })}</b>
      </div>
      {mode.hasQueenCome ? (
        <div class="panel siege siege-enemy">
          <span>{t("blight.tv.queen")}</span>
          <PictureCanvas art={QUEENS_FACE} class="siege-face" />
          <Health share={queenOf(mode)?.health ?? 0} />
        </div>
      ) : (
        <div class="panel siege siege-enemy">
          <span>{t("blight.tv.destroy")}</span>
          <span class="siege-monsters" role="img" aria-label={t("blight.tv.monsters-left", { left })}>
            {mode.sources.map((source, index) => (
              <Monster key={index} world={world} source={source} />
            ))}
          </span>
        </div>
      )}
    </>
  );
}

export const curtainCall = ({ mode }: BlightWorld): VNode => (
  <PictureCanvas art={ending(isCleared(mode))} class="siege-ending" />
);
