/** The one outline colour. */
export const INK = "#3b2433";
export const WHITE = "#ffffff";

/** Art that both a canvas and an SVG can show is a list of these, from back to front. */
export interface Shape {
  /** An SVG path. */
  readonly path: string;
  readonly fill: string | null;
  readonly stroke: string;
  /** Of the stroke. It is 0 for none. */
  readonly width: number;
  /** It is scaled, then turned, then moved. */
  readonly place?: Place;
}

export interface Place {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly degrees: number;
}

export const filled = (path: string, fill: string, width = 2.5): Shape => ({ path, fill, stroke: INK, width });

export const drawn = (path: string, width = 2.5, stroke = INK): Shape => ({ path, fill: null, stroke, width });

export const ovalPath = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;

export const placedAt = (place: Place, shapes: readonly Shape[]): Shape[] =>
  shapes.map((shape) => ({ ...shape, place }));

/** What is dangerous wears this, because every bright colour is some player's. */
export const BLACK = "#1c1018";
