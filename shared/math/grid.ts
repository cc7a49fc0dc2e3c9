import { heightOf, type Rect, widthOf } from "./rect.ts";
import { clamp } from "./scalar.ts";

interface Entry<T> {
  readonly item: T;
  lastQuery: number;
}

/** A uniform grid that finds what may overlap a rectangle. Things outside count as at the edge. */
export class Grid<T> {
  private readonly cells: (Entry<T>[] | undefined)[];
  private readonly columns: number;
  private readonly rows: number;
  private queries = 0;

  constructor(
    private readonly bounds: Rect,
    private readonly cellSize: number,
  ) {
    this.columns = Math.floor(widthOf(bounds) / cellSize) + 1;
    this.rows = Math.floor(heightOf(bounds) / cellSize) + 1;
    this.cells = new Array(this.columns * this.rows);
  }

  insert(item: T, box: Rect): void {
    const entry = { item, lastQuery: 0 };
    for (let row = this.row(box.top), lastRow = this.row(box.bottom); row <= lastRow; row++) {
      for (let column = this.column(box.left), last = this.column(box.right); column <= last; column++) {
        const index = row * this.columns + column;
        const cell = this.cells[index];
        if (cell) cell.push(entry);
        else this.cells[index] = [entry];
      }
    }
  }

  /** `box` is the one that it was inserted with. */
  remove(isItem: (item: T) => boolean, box: Rect): void {
    for (let row = this.row(box.top), lastRow = this.row(box.bottom); row <= lastRow; row++) {
      for (let column = this.column(box.left), last = this.column(box.right); column <= last; column++) {
        const index = row * this.columns + column;
        this.cells[index] = this.cells[index]?.filter(({ item }) => !isItem(item));
      }
    }
  }

  /** Each item once, in an order that depends only on what was inserted. */
  query(box: Rect): T[] {
    const query = ++this.queries;
    const found: T[] = [];
    for (let row = this.row(box.top), lastRow = this.row(box.bottom); row <= lastRow; row++) {
      for (let column = this.column(box.left), last = this.column(box.right); column <= last; column++) {
        const cell = this.cells[row * this.columns + column];
        if (!cell) continue;
        for (const entry of cell) {
          if (entry.lastQuery !== query) found.push(entry.item);
          entry.lastQuery = query;
        }
      }
    }
    return found;
  }

  private column(x: number): number {
    return clamp(Math.floor((x - this.bounds.left) / this.cellSize), 0, this.columns - 1);
  }

  private row(y: number): number {
    return clamp(Math.floor((y - this.bounds.top) / this.cellSize), 0, this.rows - 1);
  }
}
