export const ROUND_UP = {
  // Round-up
  "round-up.name": "Round-up",
  "round-up.herd": "Chase aphids into your pen",
  "round-up.score": "{points, plural, one {# point} other {# points}} in your pen",
  "round-up.lesson.trap": "Jump to spin a trap",
  "round-up.tv.race": "Fill your pen",
  "round-up.tv.replay": "{name} rounds up {points, number}",
  "round-up.field.penned": "+{points, number}",
  "round-up.field.gifted": "Wrong pen!",
  "round-up.field.trapped": "Trapped!",
  "round-up.field.gold": "Gold counts {points, number}!",
  "round-up.award.penned.top": "Top sheepdog",
  "round-up.award.penned.keen": "Ranch hand",
  "round-up.award.trapped.top": "Slyest rustler",
  "round-up.award.trapped.keen": "Rustler",
  "round-up.award.gifted.top": "Kindest neighbour",
  "round-up.award.gifted.keen": "Good neighbour",
} as const;
