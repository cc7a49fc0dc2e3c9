/** The build compiles a catalogue, because the pages' policy forbids doing that as they run. */
declare module "*?compiled" {
  const phrases: Record<string, (params: object) => string>;
  export default phrases;
}
