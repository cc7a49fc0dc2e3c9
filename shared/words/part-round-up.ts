export const ROUND_UP = {
  // Round-up
  "round-up.name": "Round-up",
} as const;
