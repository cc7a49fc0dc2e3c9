import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Shape } from "../art/shape.ts";
import { type Costume, portraitShapes, SPIDER_BOX } from "../art/spider.ts";
import { t } from "./say.ts";

/** For the inside of an `<svg>`. */
export const pathsOf = (shapes: readonly Shape[]): VNode[] =>
  shapes.map(({ path, fill, stroke, width, place }) => (
    <path
      d={path}
      fill={fill ?? "none"}
      stroke={stroke}
      stroke-width={width}
      stroke-linecap="round"
      stroke-linejoin="round"
      transform={place && `translate(${place.x} ${place.y}) rotate(${place.degrees}) scale(${place.size})`}
    />
  ));

/** The very spider that is on the field. */
export function SpiderPortrait({ team, member, isBot }: Costume): VNode {
  const { left, top, width, height } = SPIDER_BOX;
  const paths = useMemo(() => pathsOf(portraitShapes({ team, member, isBot })), [team, member, isBot]);
  return (
    <svg
      class="spider"
      viewBox={`${left} ${top} ${width} ${height}`}
      role="img"
      aria-label={t("team.mark", { colour: team })}
    >
      {paths}
    </svg>
  );
}
