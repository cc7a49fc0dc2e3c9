import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readRoomCode } from "../../shared/protocol/room-code.ts";

export function CodeForm(): VNode {
  const [typed, setTyped] = useState("");
  const [isWrong, setWrong] = useState(false);
  const join = (event: Event): void => {
    event.preventDefault();
    const code = readRoomCode(typed);
    setWrong(!code);
    if (code) location.assign(`/j/${code}`);
  };
  return (
    <form class="code-form" onSubmit={join}>
      <input
        aria-label="Room code"
        placeholder="Code"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="primary">
        Join
      </button>
      {isWrong && <p role="alert">That is not a room code. Look for the letters under the QR code on the TV.</p>}
    </form>
  );
}
