import type { VNode } from "preact";
import { faceShapes } from "../../shared/art/spider.ts";
import { t } from "../../shared/browser/say.ts";
import { pathsOf } from "../../shared/browser/spider-portrait.tsx";
import type { Runner } from "../../shared/modes/mode.ts";
import type { TeamName } from "../../shared/protocol/teams.ts";
import { memoize } from "../view/paper/picture.ts";
import { Crown } from "../widgets/marks.tsx";

/** As a share of the track. Faces keep this far apart in each lane, so that none is hidden. */
const ELBOW_ROOM = 0.08;

const lanesFor = (runners: readonly Runner[]): number => (runners.length > 3 ? 2 : 1);

/** Each change starts a transition, which leaves much to collect. So a score that creeps moves in whole steps. */
const percent = (share: number): string => `${Math.floor(100 * share)}%`;

const faceOf = memoize((team: TeamName) => pathsOf(faceShapes({ team, member: 0, isBot: false })));

/** Where each stands, best first. Those who are close step back, but never off the start. */
function lineUp(runners: readonly Runner[]): Map<Runner, number> {
  const gap = ELBOW_ROOM / lanesFor(runners);
  let ahead = Infinity;
  return new Map(
    [...runners]
      .sort((one, other) => other.share - one.share)
      .map((runner, place) => {
        ahead = Math.max(Math.min(runner.share, ahead - gap), (runners.length - 1 - place) * gap);
        return [runner, ahead];
      }),
  );
}

/** One track, with every team's face heading for one flag. */
export function Race({ runners }: { runners: readonly Runner[] }): VNode {
  const places = lineUp(runners);
  return (
    <div
      class="race"
      style={{ backgroundSize: percent(Math.max(...places.values())) }}
      role="img"
      aria-label={t("tv.race")}
    >
      {runners.map((runner) => (
        <div
          key={runner.team}
          class="runner"
          data-lane={lanesFor(runners) > 1 ? [...places.keys()].indexOf(runner) % 2 : undefined}
          style={{ transform: `translateX(${percent(places.get(runner) ?? 0)})` }}
        >
          <svg class="face" viewBox="-45 -45 90 90" aria-hidden="true">
            {faceOf(runner.team as TeamName)}
          </svg>
          {runner.isCrowned && <Crown />}
        </div>
      ))}
      <svg class="flag" viewBox="-3 -3 38 46" aria-hidden="true">
        <path d="M0 0H32V24H0Z" fill="#fff" />
        <path d="M0 0h8v8H0zM16 0h8v8h-8zM8 8h8v8H8zM24 8h8v8h-8zM0 16h8v8H0zM16 16h8v8h-8z" stroke="none" />
        <path d="M0 0V41" stroke-width="4" />
      </svg>
    </div>
  );
}
