import type { VNode } from "preact";
import { t } from "../../../shared/browser/say.ts";
import { starsOf } from "../../../shared/modes/closing-time/day.ts";
import { bestOf } from "../../../shared/modes/closing-time/options.ts";
import { hasBegun } from "../../../shared/modes/closing-time/periods.ts";
import { shelvesStanding } from "../../../shared/modes/closing-time/shelves.ts";
import { isDay, type Shop } from "../../../shared/modes/closing-time/state.ts";
import { shopTuning } from "../../../shared/modes/closing-time/tuning.ts";
import type { Picture } from "../../view/paper/picture.ts";
import { PictureCanvas } from "../../widgets/picture-canvas.tsx";
import { starPicture } from "./art/day.ts";
import { SKULL } from "./art/money.ts";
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
        <span>{t("closing-time.tv.goal")}</span>
        <Takings world={world} />
      </div>
      {isEndless && hasBegun(world, "rush") && (
        <div class="panel shop-note">
          <PictureCanvas art={BRIGHT_SHELF} />
          {t("closing-time.tv.shelves", { count: shelvesStanding(world) })}
        </div>
      )}
      {isEndless && best && <div class="panel shop-note">{t("closing-time.tv.shift.best", bestOf(best))}</div>}
    </>
  );
}

/** The till eats the bar away, star by star, so that it drains as a life does. */
function Takings({ world }: { world: Shop }): VNode {
  const taken = Math.min(1, world.mode.shareOfLimit);
  const stars = isDay(world) ? starsUnder.filter((share) => taken < share) : [];
  return (
    <div class="shop-takings" role="img" aria-label={t("closing-time.tv.takings", { share: Math.floor(100 * taken) })}>
      <span class="shop-eaten" style={{ width: `${100 * taken}%` }} />
      <Pin art={SKULL} share={1} class="shop-skull" />
      {stars.map((share) => (
        <Pin key={share} art={starPicture(true)} share={share} class="shop-star" />
      ))}
      <Pin art={HUNGRY_TILL} share={taken} class="shop-till" />
    </div>
  );
}

function Pin({ art, share, class: className }: { art: Picture; share: number; class: string }): VNode {
  return (
    <span class="shop-pin" style={{ right: `${100 * share}%` }}>
      <PictureCanvas art={art} class={className} />
    </span>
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
