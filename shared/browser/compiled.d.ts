/** The build compiles a catalogue, because the pages' policy forbids doing that as they run. */
declare module "*?compiled" {
  export type Phrases = Record<string, (params: object) => string>;
  const phrases: Phrases;
  export default phrases;
  /** How the name of a section's script ends, and what its `phrases` takes. Null for a page that has every word. */
  export const sections: { readonly suffix: string; readonly formatters: readonly unknown[] } | null;
}
