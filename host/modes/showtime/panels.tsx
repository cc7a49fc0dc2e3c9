import type { VNode } from "preact";
import { say, t } from "../../../shared/browser/say.ts";
import { RATING_TO_WIN, ratingOf } from "../../../shared/modes/showtime/results.ts";
import { isOnEdge, type Show, type ShowState } from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { Name } from "../../widgets/name.tsx";
import { PictureCanvas } from "../../widgets/picture-canvas.tsx";
import { CLAPPING_HANDS } from "./art/audience.ts";
import { bossPicture } from "./art/boss.ts";
import { heartsPicture, SKULL } from "./art/hearts.ts";
import { producerPicture, ratingStar } from "./art/producer.ts";
import { FLAG } from "./art/props.ts";
import { ordersFor } from "./orders.ts";
import { producersWords } from "./producers-words.ts";

/** The hearts are on the star itself, so this has only the orders, and how far the show has come. */
export function ShowScores({ world: { mode } }: { world: Show }): VNode {
  const isDying = mode.star.lives <= 1;
  return (
    <>
      <div class="panel orders" data-hearts={isDying ? "last" : isOnEdge(mode) ? "gold" : "spare"}>
        {isDying && <PictureCanvas art={SKULL} class="emblem" />}
        <Name>{ordersFor(mode)}</Name>
      </div>
      {!mode.isDebut && <Progress show={mode} />}
    </>
  );
}

/** Applause leads to the boss, and the boss's fall to the finish. */
function Progress({ show: { boss, bossMeter } }: { show: ShowState }): VNode {
  const share = boss ? Math.min(1, 1 - boss.health) : bossMeter;
  return (
    <div class="panel show-progress">
      <PictureCanvas art={boss ? bossPicture("fierce") : CLAPPING_HANDS} class="emblem" />
      <span style={{ "--progress": `${Math.floor(100 * share)}%` }}>
        {say(boss ? msg("showtime.tv.finale") : msg("showtime.tv.applause"))}
      </span>
      <PictureCanvas art={FLAG} class="emblem" />
    </div>
  );
}

export function Producer({ world }: { world: Show }): VNode {
  const rating = ratingOf(world);
  return (
    <aside class="producer">
      <PictureCanvas art={producerPicture(rating >= RATING_TO_WIN ? "pleased" : "cross")} class="portrait" />
      <div class="panel">
        {world.mode.isDebut ? (
          <div role="img" aria-label={t("showtime.tv.order.shoot")}>
            <PictureCanvas art={heartsPicture(showTuning.star.edgeLives)} class="hearts" />
          </div>
        ) : (
          <div role="img" aria-label={t("showtime.tv.rating", { rating })}>
            {[1, 2, 3, 4, 5].map((place) => (
              <PictureCanvas key={place} art={ratingStar(place <= rating)} class="rating" />
            ))}
          </div>
        )}
        <p>{say(producersWords(world))}</p>
      </div>
    </aside>
  );
}
