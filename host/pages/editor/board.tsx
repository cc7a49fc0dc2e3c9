// What lies over the picture: it takes the gestures, and shows problems and findings at their places.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say, t } from "../../../shared/browser/say.ts";
import { vecOf } from "../../../shared/content/webs/web-file.ts";
import { heightOf, widthOf } from "../../../shared/math/rect.ts";
import { type Vec, vec } from "../../../shared/math/vec.ts";
import { TEAM_NAMES } from "../../../shared/protocol/teams.ts";
import { type Findings, VISIT_CELL } from "../../../shared/webs/check.ts";
import { layoutOf, problemsIn, weaveOf } from "../../../shared/webs/document.ts";
import { mirrored, withoutMisfit } from "../../../shared/webs/lines.ts";
import { applyGesture, type Gesture, type Tool } from "../../../shared/webs/tools.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import { homePicture } from "../../modes/feast/homes.ts";
import { PictureCanvas } from "../../widgets/picture-canvas.tsx";
import type { Workbench } from "./workbench.ts";

/** How far off a pointer may be, in CSS pixels, and the least that that comes to on the field. */
const REACH = { mouse: 14, finger: 22, least: 30 };
/** More bubbles than this would hide the web. */
const BUBBLES = 3;

interface Props {
  bench: Workbench;
  tool: Tool;
  isMirrored: boolean;
  findings: Findings | null;
}

const pathOf = (points: readonly Vec[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join(" ")}`;

export function Board({ bench, tool, isMirrored, findings }: Props): VNode {
  const stroke = useRef<(Gesture & { readonly pointer: number }) | null>(null);
  const [trail, setTrail] = useState<readonly Vec[]>([]);
  const web = bench.preview ?? bench.web;
  const { field, frame } = layoutOf(web);

  const follow = (event: PointerEvent & { currentTarget: Element }): void => {
    const { pointerId: pointer, currentTarget, type } = event;
    const isStart = type === "pointerdown" && !stroke.current && event.button === 0;
    if (!isStart && stroke.current?.pointer !== pointer) return;
    const box = currentTarget.getBoundingClientRect();
    const units = widthOf(field) / box.width;
    const at = vec((event.clientX - box.left) * units, (event.clientY - box.top) * units);
    const reach = Math.max(REACH.least, units * REACH[event.pointerType === "mouse" ? "mouse" : "finger"]);
    const path: Gesture["path"] = stroke.current ? [...stroke.current.path, at] : [at];
    const gesture = { pointer, tool, isMirrored, reach, path };
    const isOver = type === "pointerup" || type === "pointercancel";
    if (isStart) currentTarget.setPointerCapture(pointer);
    stroke.current = isOver ? null : gesture;
    setTrail(isOver ? [] : path);
    if (type === "pointercancel") bench.change(bench.web);
    else if (isOver) {
      const { web: changed, refusedAt } = applyGesture(bench.web, gesture);
      bench.change(changed);
      if (refusedAt) bench.tell({ text: msg("editor.left-out"), at: refusedAt });
    } else if (tool !== "draw") bench.preview = applyGesture(bench.web, gesture).web;
  };

  const placed = ({ x, y }: Vec) => ({ "--x": x / widthOf(field), "--y": y / heightOf(field) });
  const bubble = (text: Message, at: Vec, onClick?: () => void): VNode => (
    <button
      type="button"
      key={`${at.x} ${at.y}`}
      class="bubble"
      disabled={!onClick}
      style={placed(at)}
      onClick={onClick}
    >
      {say(text)}
    </button>
  );
  const problems = problemsIn(web);
  const faults = findings && findings.played === findings.matches ? findings.faults : [];
  const most = Math.max(1, ...(findings?.visits ?? []).map(({ count }) => count));
  const middle = (frame.left + frame.right) / 2;
  const homesDrawn = (web.mode === "feast" && web.homes?.length) || 0;
  return (
    <div class="board">
      {findings?.homes.map(
        (home, seat) =>
          seat >= homesDrawn && (
            <div key={TEAM_NAMES[seat]} class="lent-home" style={placed(home)}>
              <PictureCanvas art={homePicture(TEAM_NAMES[seat] ?? "")(0)} />
            </div>
          ),
      )}
      <svg
        viewBox={`0 0 ${widthOf(field)} ${heightOf(field)}`}
        role="application"
        aria-label={t("editor.board")}
        // Chrome would take a quick stroke for a fling, and spend the next tap on stopping it.
        onTouchMove={(event) => event.preventDefault()}
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerUp={follow}
        onPointerCancel={follow}
      >
        <rect class="guide" x={frame.left} y={frame.top} width={widthOf(frame)} height={heightOf(frame)} />
        {isMirrored && <path class="guide" d={`M${middle} ${frame.top}V${frame.bottom}`} />}
        {findings?.visits.map(({ x, y, count }) => (
          <circle key={`${x} ${y}`} class="visit" cx={x} cy={y} r={0.75 * VISIT_CELL * Math.sqrt(count / most)} />
        ))}
        {problems.map(
          ({ misfit }) =>
            misfit && (
              <path key={pathOf([misfit.from, misfit.to])} class="misfit" d={pathOf([misfit.from, misfit.to])} />
            ),
        )}
        {tool === "move" &&
          Array.from(weaveOf(web).game.world.web.knots.values(), ({ id, x, y }) => (
            <circle key={id} class="handle" cx={x} cy={y} r="13" />
          ))}
        {tool === "draw" && trail.length > 0 && (
          <path
            class="trail"
            d={pathOf(trail) + (isMirrored ? pathOf(trail.map((point) => mirrored(web, point))) : "")}
          />
        )}
        {findings?.homes.map(({ x, y, share }) => (
          <text key={`${x} ${y}`} x={x} y={y + 70}>
            {t("editor.check.share", { share })}
          </text>
        ))}
        {web.mode === "blight" &&
          web.sources.map(({ route: [start = [0, 0]] }, index) => (
            <text key={index} x={vecOf(start).x} y={vecOf(start).y + 120}>
              {t("number", { number: index + 1 })}
            </text>
          ))}
      </svg>
      {web.lines.length === 0 && trail.length === 0 && <p class="start">{t("editor.start")}</p>}
      {trail.length === 0 &&
        [
          ...(bench.notice?.at ? [bubble(bench.notice.text, bench.notice.at)] : []),
          ...problems.flatMap(({ fix, at, misfit }) =>
            !at
              ? []
              : misfit
                ? bubble(msg("editor.misfit"), at, () => bench.change(withoutMisfit(web, misfit)))
                : bubble(fix, at),
          ),
          ...faults.flatMap(({ fix, at }) => (at ? bubble(fix, at) : [])),
        ].slice(0, BUBBLES)}
    </div>
  );
}
