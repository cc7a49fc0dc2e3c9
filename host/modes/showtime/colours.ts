/** The theatre's red, which everyone in the company wears somewhere. */
export const SCARLET = "#d6463f";

/** What kills is black and jagged, since every bright colour is some player's. */
export const BLACK = "#1c1018";

export const FLAME = "#ff9a3c";
