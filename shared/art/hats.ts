// Seen from the front, with the brim at the origin. None is a crown, which marks the leader.

import { drawn, filled, ovalPath, type Shape, WHITE } from "./shape.ts";

const RED = "#f03a3a";
const GOLD = "#ffd23f";
const DARK = "#55486b";
const TAN = "#e0a458";

/** No two have one outline. */
export const HATS = {
  topHat: [filled("M-10 0-12-24H12L10 0Z", DARK), drawn("M-9-5H9", 4, RED), filled(ovalPath(0, 0, 18, 4), DARK)],
  bunnyEars: [filled("M-3 2C-22-8-18-34-12-33S-1-12-3 2M3 2C22-8 18-34 12-33S1-12 3 2", WHITE)],
  cowboy: [filled("M-11 0Q-12-24 0-16 12-24 11 0Z", TAN), filled("M-26-10Q0 5 26-10 25 6 0 5-25 6-26-10Z", TAN)],
  bow: [filled("M0-5Q-22-27-22-6-21 10 0-5 22-27 22-6 21 10 0-5Z", "#ff5fae"), filled(ovalPath(0, -5, 5), WHITE)],
  chef: [filled("M-10 2V-10C-24-10-19-29-7-24-4-33 4-33 7-24 19-29 24-10 10-10V2Z", WHITE)],
  sprout: [filled("M0 3V-8Q-4-24-20-18-14-3 0-8 4-29 20-22 16-5 0-8", "#6fdc4a")],
  viking: [
    filled("M-9-1Q-29-4-22-25-18-10 0-9 18-10 22-25 29-4 9-1Z", WHITE),
    filled("M-14 3C-14-18 14-18 14 3Z", "#9aa8bd"),
  ],
  party: [
    filled("M-12 1 0-27 12 1Q0 5-12 1Z", WHITE),
    drawn("M-7-3 6-8M-3-13 3-15", 3.5, RED),
    filled(ovalPath(0, -28, 5), GOLD),
  ],
  toadstool: [filled("M-23 1C-22-26 22-26 23 1Q0 6-23 1Z", RED), drawn("M-11-5h0M1-11h0M12-4h0", 7, WHITE)],
  antlers: [drawn("M-5 2-17-26M-10-10-23-11M-13-18-6-26M5 2 17-26M10-10 23-11M13-18 6-26", 5, "#6b4226")],
  cap: [filled("M-14 2C-15-20 13-20 13-3Q27-6 29 2Z", "#2f6fe0")],
  wizard: [filled("M-20 2-10-5Q-6-34 16-31 6-24 10-5L20 2Q0 7-20 2Z", "#7a4fd0"), drawn("M0-12h0", 6, GOLD)],
  propeller: [filled("M-13 2C-13-15 13-15 13 2ZM0-11V-20Q-22-30-22-20T0-20 22-20 0-20", GOLD)],
  plume: [filled("M-4 3Q-17-18 6-33 5-25 17-24 8-18 14-11 4-8 4 3Z", "#ff7a3d"), drawn("M0 2Q-3-13 5-25", 2.5, WHITE)],
  pirate: [filled("M-26 1Q-15-4-13-16 0-27 13-16 15-4 26 1 0 6-26 1Z", DARK), drawn("M-5-13 5-4M5-13-5-4", 3, WHITE)],
  fez: [filled("M-14 2-10-20H10L14 2Z", RED), drawn("M0-20Q19-26 19-6", 4, GOLD)],
} satisfies Record<string, Shape[]>;
