export const CROWN = {
  // Crown
  "crown.name": "Crown",
} as const;
