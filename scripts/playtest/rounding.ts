import { TICK_SECONDS } from "../../shared/sim/tuning.ts";

export const rounded = (figure: number, decimals = 2): number => Number(figure.toFixed(decimals));

export const secondsIn = (ticks: number): number => rounded(ticks * TICK_SECONDS);
