// What is set with buttons and not drawn: the place, and a level's swarms.

import type { VNode } from "preact";
import { CARD_BOX } from "../../../shared/art/card.ts";
import type { Shape } from "../../../shared/art/shape.ts";
import { say, t } from "../../../shared/browser/say.ts";
import { pathsOf } from "../../../shared/browser/spider-portrait.tsx";
import { ARENA_PICTURES } from "../../../shared/content/arenas/pictures.ts";
import { ARENA_IDS, ARENAS } from "../../../shared/content/catalogue.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import {
  LEVEL_LESSONS,
  LEVEL_LIMITS,
  type LevelFile,
  type LevelSource,
  PESTS,
} from "../../../shared/modes/blight/level-file.ts";
import { LEVEL_PICTURES } from "../../../shared/modes/blight/level-pictures.ts";
import { LEVELS } from "../../../shared/modes/blight/levels.ts";
import type { Words } from "../../../shared/words/message.ts";
import { pestPicture } from "../../modes/blight/art/pests.ts";
import { PictureCanvas } from "../../widgets/picture-canvas.tsx";
import type { Workbench } from "./workbench.ts";

export function Places({ bench }: { bench: Workbench }): VNode {
  const { web } = bench;
  const { left, top, width, height } = CARD_BOX;
  const place = (name: Words, shapes: readonly Shape[], isChosen: boolean, onClick: () => void): VNode => (
    <button type="button" key={say(name)} class="place" title={say(name)} aria-pressed={isChosen} onClick={onClick}>
      <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
        {pathsOf(shapes)}
      </svg>
    </button>
  );
  return (
    <fieldset aria-label={t("editor.place")}>
      {web.mode === "feast" &&
        ARENA_IDS.map((arena) =>
          place(ARENAS[arena].name, ARENA_PICTURES[arena], arena === (web.arena ?? ARENA_IDS[0]), () =>
            bench.change({ ...web, arena }),
          ),
        )}
      {web.mode === "blight" &&
        LEVEL_LESSONS.map((teaches, index) =>
          place(LEVELS[index]?.name ?? "", LEVEL_PICTURES[index] ?? [], teaches === web.teaches, () =>
            bench.change({ ...web, teaches }),
          ),
        )}
    </fieldset>
  );
}

interface NumberProps {
  label: string;
  value: number;
  least: number;
  most: number;
  step?: number;
  onChange(value: number): void;
}

/** What is typed past a limit becomes that limit, so that it is always a level that can be read back. */
const NumberField = ({ label, value, least, most, step = 1, onChange }: NumberProps): VNode => (
  <label>
    {label}
    <input
      type="number"
      min={least}
      max={most}
      step={step}
      value={value}
      onChange={({ currentTarget: input }) => {
        const typed = clamp(Number.isNaN(input.valueAsNumber) ? value : input.valueAsNumber, least, most);
        input.value = String(typed);
        onChange(typed);
      }}
    />
  </label>
);

const replaced = <Item,>(items: readonly Item[], at: number, ...others: Item[]): Item[] =>
  items.flatMap((item, index) => (index === at ? others : [item]));

export function Swarms({ level, onChange }: { level: LevelFile; onChange(level: LevelFile): void }): VNode {
  const { sources, vigour } = level;
  return (
    <>
      <NumberField
        label={t("editor.strength")}
        value={vigour}
        least={0.1}
        most={LEVEL_LIMITS.vigour}
        step={0.1}
        onChange={(chosen) => onChange({ ...level, vigour: chosen })}
      />
      {sources.length === 0 && <p>{t("web.no-source")}</p>}
      {sources.map((source, index) => (
        <Source
          key={index}
          number={index + 1}
          source={source}
          onChange={(changed) => onChange({ ...level, sources: replaced(sources, index, changed) })}
        />
      ))}
    </>
  );
}

function Source({
  number,
  source,
  onChange,
}: {
  number: number;
  source: LevelSource;
  onChange(source: LevelSource): void;
}): VNode {
  const { wakes, swarms } = source;
  const set = (index: number, ...others: LevelSource["swarms"]): void =>
    onChange({ ...source, swarms: replaced(swarms, index, ...others) });
  return (
    <section class="source">
      <h3>{t("editor.source", { number })}</h3>
      <NumberField
        label={t("editor.source.wakes")}
        value={wakes}
        least={0}
        most={LEVEL_LIMITS.wakesSeconds}
        onChange={(seconds) => onChange({ ...source, wakes: seconds })}
      />
      {swarms.map((swarm, index) => (
        <div key={index} class="row">
          {PESTS.map((pest) => (
            <button
              type="button"
              key={pest}
              class="tool"
              aria-pressed={pest === swarm.pest}
              onClick={() => set(index, { ...swarm, pest })}
            >
              <PictureCanvas art={pestPicture(pest)(0)} class="icon" />
              <span>{t("editor.pest", { pest })}</span>
            </button>
          ))}
          <NumberField
            label={t("editor.source.count")}
            value={swarm.count}
            least={1}
            most={LEVEL_LIMITS.count}
            onChange={(count) => set(index, { ...swarm, count })}
          />
          <button type="button" disabled={swarms.length === 1} onClick={() => set(index)}>
            {t("editor.remove")}
          </button>
        </div>
      ))}
      <button
        type="button"
        disabled={swarms.length >= LEVEL_LIMITS.swarms}
        onClick={() => onChange({ ...source, swarms: [...swarms, ...swarms.slice(-1)] })}
      >
        {t("editor.source.add")}
      </button>
    </section>
  );
}
