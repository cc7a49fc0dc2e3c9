export const STATUES = {
  // Statues
  "statues.name": "Statues",
} as const;
