import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Request } from "../../shared/protocol/messages.ts";
import type { Party } from "../party/party.ts";
import { handleRequest } from "../party/requests.ts";
import { CROWN } from "../view/looks/marks.ts";
import { teamLook } from "../view/paper/palette.ts";

export function TeamMark({ team }: { team: string }): VNode {
  const { colour, shape, shapeName } = teamLook(team);
  return (
    <svg class="mark" viewBox="-15 -15 30 30" role="img" aria-label={`${team} ${shapeName}`}>
      <path d={shape} fill={colour} />
    </svg>
  );
}

export function Crown(): VNode {
  return (
    <svg class="mark crown" viewBox="-15 -15 30 30" role="img" aria-label="In the lead">
      <path d={CROWN.path} fill={CROWN.colour} />
    </svg>
  );
}

export function CaptainsHat(): VNode {
  return (
    <svg class="mark" viewBox="-15 -15 30 30" role="img" aria-label="Captain">
      <path d="M-13-4Q0-14 13-4L9 4H-9Z" fill="#fff" />
      <path d="M-10 4H10Q0 13-10 4Z" fill="currentColor" />
      <circle cy="-2" r="2.5" fill={CROWN.colour} stroke-width="1" />
    </svg>
  );
}

interface ButtonProps {
  onClick(): void;
  children: ComponentChildren;
  class?: string;
  title?: string;
  disabled?: boolean;
  "aria-pressed"?: boolean;
}

/** A click leaves the focus alone, or Space and Enter would stop being the keyboard players' buttons. */
export function Button(props: ButtonProps): VNode {
  return <button type="button" onMouseDown={(event) => event.preventDefault()} {...props} />;
}

export function AskButton({
  party,
  request,
  ...props
}: { party: Party; request: Request } & Omit<ButtonProps, "onClick">): VNode {
  return <Button onClick={() => handleRequest(party, "host", request)} {...props} />;
}

export function Dialog({ class: name, children }: { class: string; children: ComponentChildren }): VNode {
  const panel = useRef<HTMLElement>(null);
  // Whoever came here by Tab or by gamepad goes on from its main button, and not from behind it.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) panel.current?.querySelector<HTMLElement>(".primary")?.focus();
  }, []);
  return (
    <div class="veil topmost">
      <section class={`panel ${name}`} role="dialog" ref={panel}>
        {children}
      </section>
    </div>
  );
}

/** For a `.score`, whose lower edge fills. */
export const barStyle = (colour: string, share: number): Record<string, string> => ({
  "--team": colour,
  "--progress": `${Math.min(100, share * 100)}%`,
});
