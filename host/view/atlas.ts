import { CanvasSource, Rectangle, Texture } from "pixi.js";
import { createPen, type Pen, type Picture, paintInto } from "./paper/picture.ts";

/** A page is sent again whole whenever it changes, so those that are begun during play are small. */
const PAGE_SIZE = { first: 1024, later: 384 };
const GUTTER = 2;

interface Page {
  readonly pen: Pen;
  readonly source: CanvasSource;
  x: number;
  y: number;
  rowHeight: number;
  isChanged: boolean;
}

/**
 * Paints pictures, when first drawn, onto a few shared canvases at the size that the screen needs.
 * The canvas renderer draws them as they are.
 */
export class Atlas {
  private readonly pages: Page[] = [];
  private pageSize = PAGE_SIZE.first;
  private readonly textures = new Map<Picture, Texture>();

  /** `resolution` is in pixels for each world unit. */
  constructor(readonly resolution: number) {}

  get pageCount(): number {
    return this.pages.length;
  }

  textureOf(art: Picture): Texture {
    let texture = this.textures.get(art);
    if (!texture) {
      texture = this.paint(art);
      this.textures.set(art, texture);
    }
    return texture;
  }

  /** Sends what has been painted to the renderer: once a frame, however many pictures are new. */
  upload(): void {
    for (const page of this.pages) {
      if (page.isChanged) page.source.update();
      page.isChanged = false;
    }
    this.pageSize = PAGE_SIZE.later;
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy();
    for (const { source } of this.pages) source.destroy();
  }

  private paint(art: Picture): Texture {
    const width = Math.ceil(art.width * this.resolution);
    const height = Math.ceil(art.height * this.resolution);
    const page = this.pageWithRoom(width + 2 * GUTTER, height + 2 * GUTTER);
    const frame = new Rectangle(page.x + GUTTER, page.y + GUTTER, width, height);
    page.pen.save();
    // Paint may spill into the gutter, so a picture that is stretched has no faded ends.
    page.pen.beginPath();
    page.pen.rect(page.x, page.y, width + 2 * GUTTER, height + 2 * GUTTER);
    page.pen.clip();
    paintInto(page.pen, art, frame.x + width / 2, frame.y + height / 2, this.resolution);
    page.pen.restore();
    page.x += width + 2 * GUTTER;
    page.rowHeight = Math.max(page.rowHeight, height + 2 * GUTTER);
    page.isChanged = true;
    return new Texture({ source: page.source, frame });
  }

  private pageWithRoom(width: number, height: number): Page {
    for (const page of this.pages.filter(({ source }) => source.width <= this.pageSize)) {
      if (page.x + width <= page.source.width && page.y + height <= page.source.height) return page;
      if (width <= page.source.width && page.y + page.rowHeight + height <= page.source.height) {
        return Object.assign(page, { x: 0, y: page.y + page.rowHeight, rowHeight: 0 });
      }
    }
    const pen = createPen(Math.max(this.pageSize, width), Math.max(width > this.pageSize ? 0 : this.pageSize, height));
    const page = {
      pen,
      source: new CanvasSource({ resource: pen.canvas }),
      x: 0,
      y: 0,
      rowHeight: 0,
      isChanged: false,
    };
    this.pages.push(page);
    return page;
  }
}
