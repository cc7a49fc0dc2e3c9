import { speaker } from "../../shared/words/phrase.ts";
import { englishPhrases } from "../build/catalogues.ts";

/** For the command line. */
export const inEnglish = speaker(englishPhrases());
