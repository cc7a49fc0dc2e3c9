import type { VNode } from "preact";
import type { Silk, Species } from "../../shared/sim/game.ts";
import { PictureCanvas } from "../screens/picture-canvas.tsx";
import { silkColour, silkIcon } from "../view/looks/silks.ts";
import { bugPicture } from "../view/looks/species.ts";
import { TEMPER_WORDS, traitWordsOf } from "./words.ts";

function SilkNote({ silk }: { silk: Silk }): VNode {
  return (
    <div class={silk.harms ? "silk harms" : "silk"}>
      <PictureCanvas art={silkIcon(silk)} class="silk-icon" />
      <p>
        <b>{silk.name}</b>{" "}
        <small>
          {silk.family} silk{silk.harms && ", harmful"}
        </small>
      </p>
      <p>{silk.does}</p>
    </div>
  );
}

export function SpeciesCard({ species, onlyIn }: { species: Species; onlyIn?: string }): VNode {
  const { id, name, points, gait, temper, silk } = species;
  return (
    <article class="card species" style={silk && { "--silk": silkColour(silk) }}>
      <PictureCanvas art={bugPicture(id)} class="portrait" />
      <p class="points">
        <b>{points}</b> {points === 1 ? "point" : "points"}
      </p>
      <div class="about">
        <h3>{name}</h3>
        <p>{gait.does}</p>
        <ul class="tags">
          <li class={temper}>{TEMPER_WORDS[temper]}</li>
          {traitWordsOf(species).map((words) => (
            <li key={words}>{words}</li>
          ))}
          {onlyIn && <li>{onlyIn} only</li>}
        </ul>
      </div>
      {silk ? <SilkNote silk={silk} /> : <p class="silk none">Leaves no silk, and gives no power</p>}
    </article>
  );
}
