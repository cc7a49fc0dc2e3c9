/** What is the team's is teal, and what is the enemy's is lime, plum and black. */
export const TEAL = { light: "#8fe0cf", middle: "#2ba79c", dark: "#17666c" };
export const RESIN = { light: "#ffe08a", middle: "#f7ab2a", dark: "#d3761a" };
export const CREAM = "#fff3d6";
export const WOOD = "#d9a262";

export const LIME = "#c9e34f";
export const MOSS = "#8fae35";
export const PLUM = "#7a2c6c";
export const LILAC = "#ecd6f2";
