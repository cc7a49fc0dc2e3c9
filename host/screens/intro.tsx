import type { VNode } from "preact";
import { say, t } from "../../shared/browser/say.ts";
import { SpiderPortrait } from "../../shared/browser/spider-portrait.tsx";
import { modeOf } from "../../shared/modes/modes.ts";
import type { IntroDisplay } from "../../shared/party/display.ts";
import { type Command, isHeld } from "../../shared/protocol/command.ts";
import { msg } from "../../shared/words/message.ts";
import { teamLook } from "../view/paper/palette.ts";
import { Name } from "../widgets/name.tsx";
import { titleOfRound } from "./cup.tsx";

const STICK = { x: 112, y: 112, travel: 40 };
const BUTTON = { x: 308, y: 112 };
/** Its tip is at the origin, and its hand is below and to the left. */
const THUMB =
  "M-24-6C-22-32 18-36 25-8C30 20 16 62 8 96C6 150-10 200-30 250H-150C-140 150-90 110-62 84C-42 60-28 24-24-6Z";

/** What stands round the demonstration: its caption, a phone that plays it, and who is ready. */
export function Intro({
  display: { mode, seats, ready, cup },
  command,
}: {
  display: IntroDisplay;
  command: Command;
}): VNode {
  const { name, demonstration } = modeOf(mode);
  return (
    <section class="intro">
      <header>
        <p>{say(cup ? msg("cup.tv.title", { round: titleOfRound(cup, 0), game: name }) : name)}</p>
        <h1>
          <Name>{demonstration.caption}</Name>
        </h1>
      </header>
      <Phone colour={teamLook(demonstration.teams[0] ?? "").colour} command={command} />
      <footer>
        <p>{t("tv.intro.ready")}</p>
        {seats
          .filter(({ kind, isAway }) => kind !== "bot" && !isAway)
          .map(({ id, costume }) => (
            <span key={id} class={ready.includes(id) ? "ready" : ""}>
              <SpiderPortrait {...costume} />
            </span>
          ))}
      </footer>
    </section>
  );
}

const moved = (x: number, y: number, rest = ""): Record<string, string> => ({
  transform: `translate(${x}px, ${y}px) ${rest}`,
});

function Phone({ colour, command }: { colour: string; command: Command }): VNode {
  const [x, y] = [STICK.x + STICK.travel * command.x, STICK.y + STICK.travel * command.y];
  const isPressed = isHeld(command);
  return (
    <svg class="shown-phone" viewBox="0 0 420 330" role="img" aria-label={t("tv.intro.phone")}>
      <rect x="8" y="8" width="404" height="208" rx="30" fill={colour} stroke-width="14" />
      <circle cx={STICK.x} cy={STICK.y} r="68" fill="#3b243340" />
      <circle r="40" fill="#fff6e0" style={moved(x, y)} />
      <circle cx={BUTTON.x} cy={BUTTON.y} r={isPressed ? 84 : 0} fill="#fff" stroke="none" />
      <circle cx={BUTTON.x} cy={BUTTON.y} r={isPressed ? 58 : 66} fill={isPressed ? "#ffd23f" : "#fff6e0"} />
      <Thumb style={moved(x, y + 12)} />
      <Thumb
        style={
          isPressed
            ? moved(BUTTON.x, BUTTON.y + 8, "scale(-1, 1)")
            : moved(BUTTON.x + 44, BUTTON.y + 84, "scale(-1.1, 1.1)")
        }
      />
    </svg>
  );
}

const Thumb = ({ style }: { style: Record<string, string> }): VNode => (
  <g style={style}>
    <path d={THUMB} fill="#ffcf5c" />
    <path d="M-13-4C-12-19 10-21 14-6Q15 10 12 16Q0 21-14 14Z" fill="#fff0c2" stroke-width="3" />
  </g>
);
