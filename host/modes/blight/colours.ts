/** The team's things, and news of them. */
export const TEAL = "#2fc4b2";
export const BRIGHT_TEAL = "#7ff0df";
/** The enemy's. */
export const LIME = "#cde860";
