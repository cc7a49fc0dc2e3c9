/** Every page works in these. TVs of 2023 have Chromium 94, and guests bring old phones. */
export const OLDEST_BROWSERS = { chrome: 94, safari: 15, firefox: 115 } as const;
