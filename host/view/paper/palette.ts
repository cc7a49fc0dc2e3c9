import { TEAM_LOOKS, type TeamLook, type TeamName } from "../../../shared/protocol/teams.ts";
import { memoize } from "./picture.ts";

export { BLACK, INK } from "../../../shared/art/shape.ts";
export const PAPER = "#fff6e0";
export const DANGER = "#e8231a";
export const GOOD = "#a6f56b";
export const GOLD = "#ffd23f";

export const fontOf = (size: number): string =>
  `600 ${size}px ${getComputedStyle(document.documentElement).fontFamily}`;

/** A colour as Pixi takes it. */
export const tintOf = memoize((colour: string) => Number.parseInt(colour.slice(1), 16));

/** The engine's team ids are whatever it was given, and the party gives it these names. */
export const teamLook = (team: string): TeamLook => TEAM_LOOKS[team as TeamName];

export const teamTint = (team: string): number => tintOf(teamLook(team).colour);
