export const TURF = {
  // Turf
  "turf.name": "Turf",
} as const;
