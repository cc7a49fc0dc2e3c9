import type { VNode } from "preact";
import { say, t } from "../../../shared/browser/say.ts";
import type { Traits } from "../../../shared/sim/effects/traits.ts";
import type { Silk, Species } from "../../../shared/sim/game.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import { silkSwatch } from "../../view/looks/silks.ts";
import { bugPicture } from "../../view/looks/species.ts";
import { PictureCanvas } from "../../widgets/picture-canvas.tsx";

const FAMILY_COLOURS: Record<Silk["family"], string> = {
  movement: "#86cdb0",
  jumping: "#9db9ea",
  web: "#b9b4ac",
  points: "#dcc264",
  combat: "#e59c8c",
  claims: "#c7a2dc",
};

const TRAIT_TAGS: readonly (readonly [keyof Traits, Message])[] = [
  ["harmless", msg("guide.tag.harmless")],
  ["morsel", msg("guide.tag.morsel")],
  ["cannibal", msg("guide.tag.cannibal")],
  ["inert", msg("guide.tag.inert")],
];

/** Lists what sets a species apart, besides its gait and its temper. */
function tagsOf({ innate, silk, groupSize, trick, note }: Species, onlyIn: Message | undefined): Message[] {
  return [
    ...TRAIT_TAGS.filter(([trait]) => innate?.traits?.[trait]).map(([, tag]) => tag),
    ...(silk && innate === silk ? [msg("guide.tag.own-silk", { silk: silk.id })] : []),
    ...(groupSize ? [msg("guide.tag.group", { count: groupSize })] : []),
    ...(trick ? [trick.does] : []),
    ...(note ? [note] : []),
    ...(onlyIn ? [msg("guide.tag.only-in", { arena: onlyIn })] : []),
  ];
}

/** The number is in bold wherever the language puts it. */
function Points({ points }: { points: number }): VNode {
  const parts = t("guide.points", { points }).split(/(\p{Nd}+)/u);
  return <p class="points">{parts.map((part, index) => (index % 2 === 1 ? <b key={part}>{part}</b> : part))}</p>;
}

function SilkNote({ silk }: { silk: Silk }): VNode {
  return (
    <div class={silk.harms ? "silk harms" : "silk"}>
      <PictureCanvas art={silkSwatch(silk)} class="silk-icon" />
      <p>
        <b>{say(silk.name)}</b>{" "}
        <small>{t("guide.silk.kind", { family: silk.family, harms: silk.harms ?? false })}</small>
      </p>
      <p>{say(silk.does)}</p>
    </div>
  );
}

export function SpeciesCard({ species, onlyIn }: { species: Species; onlyIn?: Message }): VNode {
  const { id, name, points, gait, temper, silk } = species;
  return (
    <article class="card species" style={silk && { "--silk": FAMILY_COLOURS[silk.family] }}>
      <PictureCanvas art={bugPicture(id)} class="portrait" />
      <Points points={points} />
      <div class="about">
        <h3>{say(name)}</h3>
        <p>{say(gait.does)}</p>
        <ul class="tags">
          <li class={temper}>{t("guide.temper", { temper })}</li>
          {tagsOf(species, onlyIn).map((tag) => (
            <li key={tag.key}>{say(tag)}</li>
          ))}
        </ul>
      </div>
      {silk ? <SilkNote silk={silk} /> : <p class="silk none">{t("guide.silk.none")}</p>}
    </article>
  );
}
