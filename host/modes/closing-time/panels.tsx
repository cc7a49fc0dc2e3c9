import type { VNode } from "preact";
import { t } from "../../../shared/browser/say.ts";
import { starsOf } from "../../../shared/modes/closing-time/day.ts";
import { bestOf } from "../../../shared/modes/closing-time/options.ts";
import { isClearingShelves } from "../../../shared/modes/closing-time/periods.ts";
import { shelvesStanding } from "../../../shared/modes/closing-time/shelves.ts";
import { isDay, type Shop } from "../../../shared/modes/closing-time/state.ts";
import { shopTuning } from "../../../shared/modes/closing-time/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { Name } from "../../widgets/name.tsx";
import { PictureCanvas } from "../../widgets/picture-canvas.tsx";
import { starPicture } from "./art/day.ts";
import { BRIGHT_SHELF } from "./art/shop.ts";
import { HUNGRY_TILL } from "./art/till.ts";
import { PAYER } from "./lesson-pictures.ts";

const { starsUnder } = shopTuning.day;

export function ShopScores({ world }: { world: Shop }): VNode {
  const { best } = world.mode;
  const isEndless = !isDay(world);
  return (
    <>
      <div class="panel shop-goal">
        <PictureCanvas art={PAYER} />
        <Name>{msg("closing-time.tv.goal")}</Name>
        <Takings world={world} />
      </div>
      {isClearingShelves(world) && (
        <div class="panel shop-note">
          <PictureCanvas art={BRIGHT_SHELF} />
          {t("closing-time.tv.shelves", { count: shelvesStanding(world) })}
        </div>
      )}
      {isEndless && best && <div class="panel shop-note">{t("closing-time.tv.shift.best", bestOf(best))}</div>}
    </>
  );
}

/** Takings are black, as danger is everywhere. The stars go out one by one as they rise. */
function Takings({ world }: { world: Shop }): VNode {
  const taken = Math.min(1, world.mode.shareOfLimit);
  return (
    <>
      <PictureCanvas art={HUNGRY_TILL} class="shop-till" />
      <div class="shop-takings" style={{ "--taken": `${100 * taken}%` }}>
        <Name>{msg("closing-time.tv.takings", { share: Math.floor(100 * taken) })}</Name>
      </div>
      {(isDay(world) ? [...starsUnder].reverse() : []).map((share) => (
        <PictureCanvas key={share} art={starPicture(taken < share)} class="shop-star" />
      ))}
    </>
  );
}

export function DayStars({ world }: { world: Shop }): VNode {
  const stars = starsOf(world);
  return (
    <div class="shop-stars" role="img" aria-label={t("closing-time.tv.stars", { stars })}>
      {starsUnder.map((share, index) => (
        <PictureCanvas key={share} art={starPicture(index < stars)} />
      ))}
    </div>
  );
}
