// Lets a gamepad work the panels' buttons, as Tab and Enter do.

export const focusedButton = (): HTMLButtonElement | null =>
  document.activeElement instanceof HTMLButtonElement ? document.activeElement : null;

/** Those of the topmost dialog, if one is open. */
function buttonsInReach(): HTMLButtonElement[] {
  const dialog = [...document.querySelectorAll(".veil")].pop();
  return [...(dialog ?? document).querySelectorAll<HTMLButtonElement>("button:enabled")];
}

/** From nowhere, it goes to the main button. */
export function moveFocus(steps: number): void {
  const buttons = buttonsInReach();
  const focused = focusedButton();
  const at = focused ? buttons.indexOf(focused) : -1;
  const main = buttons.find((button) => button.matches(".primary")) ?? buttons[0];
  (at < 0 ? main : buttons[(at + steps + buttons.length) % buttons.length])?.focus();
}

export function pressFocusedButton(): void {
  buttonsInReach()
    .find((button) => button === focusedButton())
    ?.click();
}
