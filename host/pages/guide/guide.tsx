import type { VNode } from "preact";
import { LanguagePicker } from "../../../shared/browser/language-picker.tsx";
import { say, t } from "../../../shared/browser/say.ts";
import { ARENA_IDS, ARENAS, catalogue } from "../../../shared/content/catalogue.ts";
import type { Gait } from "../../../shared/sim/game.ts";
import { tuning } from "../../../shared/sim/tuning.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import { PictureCanvas } from "../../widgets/picture-canvas.tsx";
import { arenaPicture } from "./arena-picture.ts";
import { SpeciesCard } from "./species-card.tsx";

const GROUPS: Readonly<Record<Gait["arrives"], Message>> = {
  walking: msg("guide.walking"),
  flying: msg("guide.flying"),
  hanging: msg("guide.hanging"),
};

const SECTIONS = { ...GROUPS, arenas: msg("guide.arenas"), rules: msg("guide.rules") };

const ENTRIES = [
  ...[...catalogue.species.values()].map((species) => ({ species })),
  ...Object.values(ARENAS).flatMap((arena) =>
    (arena.species ?? []).map((species) => ({ species, onlyIn: arena.name })),
  ),
];

const RULES = [
  { title: msg("guide.rule.points"), text: msg("guide.rule.points.text", { most: tuning.body.maxPoints }) },
  { title: msg("guide.rule.trails"), text: msg("guide.rule.trails.text", { seconds: tuning.silk.lastsSeconds }) },
  {
    title: msg("guide.rule.powers"),
    text: msg("guide.rule.powers.text", {
      seconds: tuning.silk.powerSeconds,
    }),
  },
];

export function Guide(): VNode {
  const entries = [...ENTRIES].sort(
    ({ species: one }, { species: other }) => one.points - other.points || say(one.name).localeCompare(say(other.name)),
  );
  return (
    <>
      <header>
        <img src="/logo.svg" alt="Silkparty" width="560" height="200" />
        <h1>{t("guide.heading")}</h1>
        <p>{t("guide.intro")}</p>
        <nav>
          {Object.entries(SECTIONS).map(([id, title]) => (
            <a key={id} href={`#${id}`}>
              {say(title)}
            </a>
          ))}
        </nav>
        <LanguagePicker />
      </header>
      <main>
        {Object.entries(GROUPS).map(([arrives, title]) => (
          <section key={arrives} id={arrives}>
            <h2>{say(title)}</h2>
            {entries
              .filter(({ species }) => species.gait.arrives === arrives)
              .map((entry) => (
                <SpeciesCard key={entry.species.id} {...entry} />
              ))}
          </section>
        ))}
        <section id="arenas">
          <h2>{say(SECTIONS.arenas)}</h2>
          {ARENA_IDS.map((id) => (
            <article key={id} class="card arena">
              <PictureCanvas art={arenaPicture(id)} class="scene" />
              <h3>{say(ARENAS[id].name)}</h3>
              <p>{say(ARENAS[id].twist)}</p>
            </article>
          ))}
        </section>
        <section id="rules">
          <h2>{say(SECTIONS.rules)}</h2>
          {RULES.map(({ title, text }) => (
            <article key={title.key} class="card rule">
              <h3>{say(title)}</h3>
              <p>{say(text)}</p>
            </article>
          ))}
        </section>
      </main>
    </>
  );
}
