type Id<Base, Kind> = Base & { readonly idOf: Kind };

export type KnotId = Id<number, "knot">;
export type StrandId = Id<number, "strand">;
export type CreatureId = Id<number, "creature">;
export type PlayerId = Id<number, "player">;
export type TeamId = Id<string, "team">;
