export const SNIP = {
  // Snip
  "snip.name": "Snip",
} as const;
