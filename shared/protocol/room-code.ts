/** Each length that a code may have, and how many such codes are left when the rude ones are taken out. */
export const CODES_BY_LENGTH: ReadonlyMap<number, number> = new Map([
  [4, 42_051],
  [5, 592_193],
  [6, 8_339_695],
  [7, 117_445_682],
  [8, 1_653_955_955],
]);

/** No vowels, so no words; and no letter that looks like another across a room. */
const ALPHABET = "BCDFHJKMPRSTWXZ";
/** What can still be read as rude without vowels. */
const RUDE = /F[CK]|[CDKS]C?K|KK|WTF|XX|SHT|SS|HH|PRC?K|TWT|BT?CH|CRP|BJ|SX|JZ|CM|STF|BDSM|TRD|FRT|PMP|RP[DS]|SPZ/;

/** Digits, and Cyrillic and Greek capitals, that people type for the letters that they see. */
const LOOK_ALIKES = { B: "8ВΒ", C: "С", H: "НΗ", K: "КΚ", M: "МΜ", P: "РΡ", S: "5", T: "ТΤ", X: "ХΧ", Z: "2Ζ" };

export const isRoomCode = (text: string): boolean =>
  CODES_BY_LENGTH.has(text.length) && [...text].every((letter) => ALPHABET.includes(letter));

/** `randomBelow(n)` gives a whole number from 0 up to n. */
export function makeRoomCode(length: number, randomBelow: (limit: number) => number): string {
  for (;;) {
    const code = Array.from({ length }, () => ALPHABET.charAt(randomBelow(ALPHABET.length))).join("");
    if (!RUDE.test(code)) return code;
  }
}

/** The code in what somebody typed or pasted: in any case, spaced out, in a sentence or in a link. */
export function readRoomCode(typed: string): string | null {
  const text = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/HTTPS?:/, "");
  // What follows the code in a link could pass for more of its letters.
  const inLink = text.split(/\/(?:J|WATCH|PLAY)\//)[1]?.replace(/[/?#].*/, "");
  const words = (inLink ?? text).split(/[^\p{L}\p{N}]+/u).map(inOurLetters);
  return [words.join(""), ...words].find(isRoomCode) ?? null;
}

function inOurLetters(word: string): string {
  const letterFor = (typed: string): string =>
    Object.entries(LOOK_ALIKES).find(([, alikes]) => alikes.includes(typed))?.[0] ?? typed;
  return [...word].map(letterFor).join("");
}
