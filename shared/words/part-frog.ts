export const FROG = {
  // Frog
  "frog.name": "Frog",
} as const;
