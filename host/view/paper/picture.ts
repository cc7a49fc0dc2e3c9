export type Pen = CanvasRenderingContext2D;

/** A piece of art, painted around the origin. Its size is in world units. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  paint(pen: Pen): void;
}

export const picture = (width: number, height: number, paint: (pen: Pen) => void): Picture => ({
  width,
  height,
  paint,
});

/** Makes each picture once, so that it is painted once. It forgets none, so it suits only a small set. */
export function memoize<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const members = new Map<Key, Value>();
  return (key) => {
    const known = members.get(key);
    if (known !== undefined) return known;
    const member = make(key);
    members.set(key, member);
    return member;
  };
}

export function paintInto(pen: Pen, art: Picture, centreX: number, centreY: number, resolution: number): void {
  pen.save();
  pen.setTransform(resolution, 0, 0, resolution, centreX, centreY);
  pen.lineJoin = "round";
  pen.lineCap = "round";
  art.paint(pen);
  pen.restore();
}

export function penFor(canvas: HTMLCanvasElement): Pen {
  // This keeps the canvas off the GPU, where a reset would wipe it, and painting it again would take seconds.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("This browser cannot draw on a canvas");
  // A sign stays before its number in any language.
  pen.direction = "ltr";
  return pen;
}

export const createPen = (width: number, height: number): Pen =>
  penFor(Object.assign(document.createElement("canvas"), { width, height }));
