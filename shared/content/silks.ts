import { claimSilks } from "./silks/claims.ts";
import { combatSilks } from "./silks/combat.ts";
import { jumpingSilks } from "./silks/jumping.ts";
import { movementSilks } from "./silks/movement.ts";
import { pointSilks } from "./silks/points.ts";
import { webSilks } from "./silks/web.ts";

export const silks = { ...movementSilks, ...jumpingSilks, ...webSilks, ...pointSilks, ...combatSilks, ...claimSilks };

export type SilkId = (typeof silks)[keyof typeof silks]["id"];
