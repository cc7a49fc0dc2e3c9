// Loaded ahead of the relay, which is otherwise as it ships. It answers any message with the memory in use.
process.on("message", () => {
  if (!globalThis.gc) throw new Error("Run with --expose-gc.");
  // What the first collection finalises, the second frees.
  globalThis.gc();
  globalThis.gc();
  process.send?.(process.memoryUsage());
});
