export const TEAM_NAMES = ["red", "blue", "yellow", "green", "purple", "orange", "pink", "cyan"] as const;

export type TeamName = (typeof TEAM_NAMES)[number];

export interface TeamLook {
  readonly colour: string;
  /** An SVG path around the origin, about 10 in radius, with room for a digit in the middle. */
  readonly shape: string;
}

/** Every team has a shape as well, because colour never carries meaning alone. */
export const TEAM_LOOKS: Readonly<Record<TeamName, TeamLook>> = {
  red: {
    colour: "#ff4f45",
    shape: "M0 11C-6 7-11.5 2.5-11.5-3A6.2 6.2 0 0 1 0-6.3A6.2 6.2 0 0 1 11.5-3C11.5 2.5 6 7 0 11Z",
  },
  blue: { colour: "#3f8cff", shape: "M-7-9H7Q9-9 9-7V7Q9 9 7 9H-7Q-9 9-9 7V-7Q-9-9-7-9Z" },
  yellow: {
    colour: "#ffdd26",
    shape: "M0-12.5L4.4-6.1L11.9-3.9L7.1 2.3L7.3 10.1L0 7.5L-7.3 10.1L-7.1 2.3L-11.9-3.9L-4.4-6.1Z",
  },
  green: {
    colour: "#3fd160",
    shape: "M-2-11Q0-14 2-11L11.5 5.5Q13 8.5 9.5 8.5H-9.5Q-13 8.5-11.5 5.5Z",
  },
  purple: { colour: "#b072ff", shape: "M0-12.5L12 0L0 12.5L-12 0Z" },
  orange: { colour: "#ff9623", shape: "M-10 0A10 10 0 0 1 10 0A10 10 0 0 1-10 0Z" },
  pink: {
    colour: "#ff9ad5",
    shape: "M-5.5-5.5A5.5 5.5 0 0 1 5.5-5.5A5.5 5.5 0 0 1 5.5 5.5A5.5 5.5 0 0 1-5.5 5.5A5.5 5.5 0 0 1-5.5-5.5Z",
  },
  cyan: {
    colour: "#3fe8e6",
    shape: "M0-13.5C4-8 9.3-4.5 9.3 1.5A9.3 9.3 0 0 1-9.3 1.5C-9.3-4.5-4-8 0-13.5Z",
  },
};
