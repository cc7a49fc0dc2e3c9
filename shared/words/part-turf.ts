export const TURF = {
  // Turf
  "turf.name": "Turf",
  "turf.caption": "Colour the most silk. Steal theirs!",
  "turf.walk": "Walk on any silk to colour it",
  "turf.pot": "Grab paint for a big splash",
  "turf.score": "{percent, number}% of the silk",
  "turf.tv.goal": "Colour the most silk",
  "turf.tv.replay.splash": "{name} splashes {percent, number}% of the web",
  "turf.tv.replay.lead": "{name} splashes into the lead",
  "turf.field.splash": "Splash!",
  "turf.field.lead": "In the lead!",
  "turf.award.coloured.top": "Great pioneer",
  "turf.award.coloured.keen": "Decorator",
  "turf.award.stolen.top": "Master thief",
  "turf.award.stolen.keen": "Trespasser",
  "turf.award.splashed.top": "Messiest painter",
  "turf.award.splashed.keen": "Splasher",
} as const;
