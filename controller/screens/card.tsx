import type { ComponentChildren, VNode } from "preact";
import { LanguagePicker } from "../../shared/browser/language-picker.tsx";

export function Card({ title, text, children }: { title: string; text: string; children?: ComponentChildren }): VNode {
  return (
    <main class="card">
      <img src="/logo.svg" alt="Silkparty" width="280" height="100" />
      <h1>{title}</h1>
      <p>{text}</p>
      {children}
      <LanguagePicker />
    </main>
  );
}
