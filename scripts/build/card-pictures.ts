import { addressOfPicture, CARD_BOX } from "../../shared/art/card.ts";
import type { Shape } from "../../shared/art/shape.ts";
import { firstOccasion } from "../../shared/modes/mode.ts";
import { GAME_IDS, listingOf } from "../../shared/party/games.ts";
import { TEAM_PICTURES } from "../../shared/party/teams.ts";

/** The SVG of each card's picture, by its address. A mode's are those that it offers to a new party. */
export function cardPictures(): Map<string, string> {
  const ofModes = GAME_IDS.map(listingOf).flatMap((listing) => {
    const { icon, options } = listing;
    const newParty = firstOccasion(listing);
    const choices = options.offers(options.settle({}, newParty), newParty).flatMap((offer) => offer.choices);
    return [icon, ...choices.flatMap(({ picture }) => (picture ? [picture] : []))];
  });
  return new Map(
    [...ofModes, ...Object.values(TEAM_PICTURES)].map((shapes) => [addressOfPicture(shapes), svgOf(shapes)]),
  );
}

function svgOf(shapes: readonly Shape[]): string {
  const { left, top, width, height } = CARD_BOX;
  const size = `width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}"`;
  const strokes = 'stroke-linecap="round" stroke-linejoin="round"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${strokes}>${shapes.map(pathOf).join("")}</svg>`;
}

function pathOf({ path, fill, stroke, width, place }: Shape): string {
  const transform =
    place && ` transform="translate(${place.x} ${place.y}) rotate(${place.degrees}) scale(${place.size})"`;
  return `<path d="${path}" fill="${fill ?? "none"}" stroke="${stroke}" stroke-width="${width}"${transform ?? ""}/>`;
}
