import type { VNode } from "preact";
import { catalogue } from "../../shared/content/catalogue.ts";
import type { Gait } from "../../shared/sim/game.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import { PictureCanvas } from "../screens/picture-canvas.tsx";
import { arenaPicture } from "./arena-picture.ts";
import { SpeciesCard } from "./species-card.tsx";

const GROUPS: Readonly<Record<Gait["arrives"], string>> = {
  walking: "On foot",
  flying: "On the wing",
  hanging: "Lying about",
};

const ARENAS = [...catalogue.arenas.values()];

const ENTRIES = [
  ...[...catalogue.species.values()].map((species) => ({ species })),
  ...ARENAS.flatMap((arena) => (arena.species ?? []).map((species) => ({ species, onlyIn: arena.name }))),
].sort(({ species: one }, { species: other }) => one.points - other.points || one.name.localeCompare(other.name));

const RULES = [
  {
    title: "Points",
    text: `More points eats fewer, and gains them, up to ${tuning.body.maxPoints}. Bugs eat each other and grow, so read the number that they wear. Any spider can eat a bug that is stuck.`,
  },
  {
    title: "Trails",
    text: `A bug paints its silk on the strands that it crosses. Silk lasts ${tuning.silk.lastsSeconds} seconds, and acts on whoever is on that strand. Striped silk does harm.`,
  },
  {
    title: "Powers",
    text: `Eat a bug and its silk is your power for ${tuning.silk.powerSeconds} seconds, for better or worse. It flickers for the last ${tuning.silk.powerWarningSeconds}. A new power replaces the old.`,
  },
];

export function Guide(): VNode {
  return (
    <>
      <header>
        <img src="/logo.svg" alt="Silkparty" width="560" height="200" />
        <h1>Field guide</h1>
        <p>What to eat, what to run from, and what each leaves behind.</p>
        <nav>
          {Object.entries({ ...GROUPS, arenas: "Arenas", rules: "Trails and powers" }).map(([id, title]) => (
            <a key={id} href={`#${id}`}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {Object.entries(GROUPS).map(([arrives, title]) => (
          <section key={arrives} id={arrives}>
            <h2>{title}</h2>
            {ENTRIES.filter(({ species }) => species.gait.arrives === arrives).map((entry) => (
              <SpeciesCard key={entry.species.id} {...entry} />
            ))}
          </section>
        ))}
        <section id="arenas">
          <h2>Arenas</h2>
          {ARENAS.map((arena) => (
            <article key={arena.id} class="card arena">
              <PictureCanvas art={arenaPicture(arena)} class="scene" />
              <h3>{arena.name}</h3>
              <p>{arena.twist}</p>
            </article>
          ))}
        </section>
        <section id="rules">
          <h2>Trails and powers</h2>
          {RULES.map(({ title, text }) => (
            <article key={title} class="card rule">
              <h3>{title}</h3>
              <p>{text}</p>
            </article>
          ))}
        </section>
      </main>
    </>
  );
}
