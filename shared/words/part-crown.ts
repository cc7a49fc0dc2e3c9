export const CROWN = {
  // Crown
  "crown.name": "Crown",
  "crown.steal": "Jump on the crown to steal it",
  "crown.keep": "Got the crown? Run!",
  "crown.score": "{points, plural, one {# point} other {# points}}",
  "crown.award.stole.top": "Master thief",
  "crown.award.stole.keen": "Pickpocket",
  "crown.award.reigned.top": "Longest on the throne",
  "crown.award.reigned.keen": "Minor royal",
  "crown.award.jumps.top": "Springiest legs",
  "crown.award.jumps.keen": "Eager heir",
  "crown.tv.caption": "Jump on the crown, then keep it",
  "crown.tv.race": "Keep the crown",
  "crown.tv.replay": "{name} steals the crown",
  "crown.field.double": "Double points!",
} as const;
