import { showtimeRules } from "../../../shared/modes/showtime/rules.ts";
import { sceneOf } from "../../support/scene.ts";

/** An ordinary show with the first star, played by the computer unless `lead` is given. */
export const showOf = ({ spiders = [{}], ...options } = {}) =>
  sceneOf(showtimeRules, { spiders, options: { level: 1, lead: null, isDebut: false, ...options } });
