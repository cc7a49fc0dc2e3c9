export const DEWDROPS = {
  // Dewdrops
  "dewdrops.name": "Dewdrops",
} as const;
