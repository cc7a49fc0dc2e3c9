/** The theatre's red, which everyone in the company wears somewhere. */
export const SCARLET = "#d6463f";

export const FLAME = "#ff9a3c";
