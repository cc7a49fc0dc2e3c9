const CODE_LENGTH = 4;

/** No vowels, so no words; and no letter that looks like another across a room. */
const ALPHABET = "BCDFHJKMPRSTWXZ";
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);
/** What can still be read as rude without vowels. */
const RUDE = /F[CK]|[CDKS]C?K|KK|WTF|XX|SHT|SS|HH|PRC?K|TWT|BT?CH|CRP|BJ|SX|JZ|CM|STF|BDSM|TRD|FRT|PMP|RP[DS]|SPZ/;

/** Digits, and Cyrillic and Greek capitals, that people type for the letters that they see. */
const LOOK_ALIKES = { B: "8ВΒ", C: "С", H: "НΗ", K: "КΚ", M: "МΜ", P: "РΡ", S: "5", T: "ТΤ", X: "ХΧ", Z: "2Ζ" };

export const isRoomCode = (text: string): boolean => CODE.test(text);

/** `randomBelow(n)` gives a whole number from 0 up to n. */
export function makeRoomCode(randomBelow: (limit: number) => number): string {
  for (;;) {
    const code = Array.from({ length: CODE_LENGTH }, () => ALPHABET.charAt(randomBelow(ALPHABET.length))).join("");
    if (!RUDE.test(code)) return code;
  }
}

/** The code in what somebody typed or pasted: in any case, spaced out, in a sentence or in a link. */
export function readRoomCode(typed: string): string | null {
  const text = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/HTTPS?:/, "");
  const words = (text.split("/J/")[1] ?? text).split(/[^\p{L}\p{N}]+/u).map(inOurLetters);
  return [words.join(""), ...words].find(isRoomCode) ?? null;
}

function inOurLetters(word: string): string {
  const letterFor = (typed: string): string =>
    Object.entries(LOOK_ALIKES).find(([, alikes]) => alikes.includes(typed))?.[0] ?? typed;
  return [...word].map(letterFor).join("");
}
