import { catalogue } from "../../shared/content/catalogue.ts";
import type { MenuButton } from "../../shared/content/modes/lobby/lobby.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { BOT_SKILLS, type Request } from "../../shared/protocol/messages.ts";
import type { Context, Offer } from "../modes/hosting.ts";
import { choice } from "../modes/hosting.ts";
import { hostingOf } from "../modes/hostings.ts";
import { capitalised } from "./words.ts";

/** A knot steps through these, because one more bot at a time would take too long. */
const BOT_COUNTS = [0, 1, 2, 3, 5, 7];

export interface Sign {
  readonly title: string;
  readonly value: string;
  /** What using the button asks for. */
  readonly request: Request;
}

export type Signs = Partial<Record<MenuButton, Sign>>;

/** All that can be set in the lobby. Phones, spiders, the mouse and the keyboard all use these. */
export function offersFor(context: Context, bots: number): Offer[] {
  const { mode, botSkill, casting } = context.settings;
  return [
    {
      title: "Mode",
      knot: { button: "mode" },
      choices: Array.from(catalogue.modes.values(), ({ id, name }) =>
        choice(name, id === mode.id, { type: "set-mode", id }),
      ),
    },
    ...hostingOf(mode).offers(context),
    {
      title: `Bots: ${bots}`,
      choices: [
        choice("Remove bot", null, { type: "set-bots", count: Math.max(0, bots - 1) }),
        choice("Add bot", null, { type: "set-bots", count: Math.min(limits.players, bots + 1) }),
      ],
    },
    {
      title: "Their skill",
      choices: BOT_SKILLS.map((skill) =>
        choice(capitalised(skill), skill === botSkill, { type: "set-bot-skill", skill }),
      ),
    },
    {
      title: "Does the TV show your moves late?",
      knot: { button: "casting", title: "Casting", shown: casting ? "On" : "Off" },
      choices: [choice("Casting", casting, { type: "set-casting", casting: !casting })],
    },
  ];
}

/** Each knot shows its offer's value, and steps to the next. */
export function signsFor(context: Context, bots: number): Signs {
  const count = BOT_COUNTS.find((more) => more > bots) ?? 0;
  const signs: Signs = { bots: { title: "Bots", value: String(bots), request: { type: "set-bots", count } } };
  for (const { title, choices, knot } of offersFor(context, bots)) {
    const at = choices.findIndex(({ chosen }) => chosen);
    const next = choices[(at + 1) % choices.length];
    if (knot && next)
      signs[knot.button] = {
        title: knot.title ?? title,
        value: knot.shown ?? choices[at]?.label ?? "",
        request: next.request,
      };
  }
  return signs;
}
