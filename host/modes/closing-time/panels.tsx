import type { VNode } from "preact";
import { say } from "../../../shared/browser/say.ts";
import { coachesOf, timesOf } from "../../../shared/modes/closing-time/coaches.ts";
import { CLOSES_AT, starsOf } from "../../../shared/modes/closing-time/day.ts";
import { gauges } from "../../../shared/modes/closing-time/gauges.ts";
import { bestOf } from "../../../shared/modes/closing-time/options.ts";
import { startOf } from "../../../shared/modes/closing-time/periods.ts";
import { isDay, type Shop } from "../../../shared/modes/closing-time/state.ts";
import { shopTuning } from "../../../shared/modes/closing-time/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import type { Picture } from "../../view/paper/picture.ts";
import { barStyle } from "../../widgets/marks.tsx";
import { Name } from "../../widgets/name.tsx";
import { PictureCanvas } from "../../widgets/picture-canvas.tsx";
import { coachPicture, MOON, SUN, starPicture } from "./art/day.ts";
import { CHECKOUT } from "./art/shop.ts";

const { starsUnder } = shopTuning.day;

const percent = (share: number): string => `${100 * Math.min(1, share)}%`;

export const ShopScores = ({ world }: { world: Shop }): VNode =>
  isDay(world) ? <DayScores world={world} /> : <EndlessScores world={world} />;

function Pin({ art, share }: { art: Picture; share: number }): VNode {
  return (
    <span class="shop-pin" style={{ left: percent(share) }}>
      <PictureCanvas art={art} />
    </span>
  );
}

/** The takings burn along one track and swallow the stars, and the sun goes along the other to the moon. */
function DayScores({ world }: { world: Shop }): VNode {
  const { shareOfLimit } = world.mode;
  const coaches = coachesOf(world).map((coach) => timesOf(world, coach).opens);
  return (
    <>
      <div class="panel shop-track">
        <PictureCanvas art={CHECKOUT} class="shop-till" />
        {say(msg("closing-time.tv.goal"))}
        <div
          class="shop-takings"
          style={{ "--taken": percent(shareOfLimit) }}
          role="img"
          aria-label={say(msg("closing-time.tv.stars", { stars: starsOf(world) }))}
        >
          {starsUnder.map((share) => (
            <Pin key={share} art={starPicture(shareOfLimit < share)} share={share} />
          ))}
        </div>
      </div>
      <div class="panel shop-track">
        <div class="shop-hours" style={{ "--dusk": percent(startOf(world, "rush") / CLOSES_AT) }}>
          {coaches
            .filter((tick) => tick > world.tick)
            .map((tick) => (
              <Pin key={tick} art={coachPicture(2)} share={tick / CLOSES_AT} />
            ))}
          <Pin art={MOON} share={1} />
          <Pin art={SUN} share={world.tick / CLOSES_AT} />
        </div>
      </div>
    </>
  );
}

function EndlessScores({ world }: { world: Shop }): VNode {
  return (
    <>
      {gauges(world).map(({ name, value, colour, share }) => (
        <div key={name.key} class="score shop-gauge" style={barStyle(colour, share)}>
          <Name>{name}</Name>
          {value && <b>{say(value)}</b>}
        </div>
      ))}
      {world.mode.best && (
        <div class="panel shop-best">{say(msg("closing-time.tv.shift.best", bestOf(world.mode.best)))}</div>
      )}
    </>
  );
}

export function DayStars({ world }: { world: Shop }): VNode {
  const stars = starsOf(world);
  return (
    <div class="shop-stars" role="img" aria-label={say(msg("closing-time.tv.stars", { stars }))}>
      {starsUnder.map((share, index) => (
        <PictureCanvas key={share} art={starPicture(index < stars)} />
      ))}
    </div>
  );
}
