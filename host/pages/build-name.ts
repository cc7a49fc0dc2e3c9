/** Vite's settings fill this in. */
declare const SOURCE_DIGEST: string;

/** Only pages of one build can read each other's worlds. */
export const BUILD_NAME = SOURCE_DIGEST;
