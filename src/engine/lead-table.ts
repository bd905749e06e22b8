import { atLeast } from "./budget.ts";
import type { Cells } from "./cells.ts";

/** The chance of each lead from the blows, in a row for each wound index that is reached. */
export class LeadTable {
  /** By wound index: the place of its row's least lead, or 0 while it has no row. */
  rowOf = new Int32Array(4096);
  /** The wound index of each row. */
  indices = new Int32Array(1024);
  chances = new Float64Array(16_384);
  rows = 0;
  least = 0;
  width = 1;

  open(size: number, least: number, most: number): void {
    this.rowOf = atLeast(this.rowOf, size);
    this.least = least;
    this.width = most - least + 1;
  }

  /** The solver's inner loop: shares a chance among the cells of a casualty table. */
  spread(cells: Cells, start: number, end: number, index: number, chance: number): void {
    const { chances: shares, offsets, leads } = cells;
    const { rowOf } = this;
    const { least } = this;
    let { chances } = this;
    for (let cell = start; cell < end; cell++) {
      const to = index + offsets[cell];
      let row = rowOf[to];
      if (row === 0) {
        row = this.addRow(to);
        chances = this.chances;
      }
      chances[row - least + leads[cell]] += chance * shares[cell];
    }
  }

  /** The same for every lead in a row of another table at once. Gives the number of chances moved. */
  spreadRow(cells: Cells, start: number, end: number, from: LeadTable, row: number): number {
    const source = from.chances;
    const index = from.indices[row];
    let first = 1 + row * from.width;
    let last = first + from.width - 1;
    const shift = from.least - this.least - first;
    while (first < last && source[first] === 0) first++;
    while (first < last && source[last] === 0) last--;
    for (let cell = start; cell < end; cell++) {
      const to = index + cells.offsets[cell];
      const gap = (this.rowOf[to] || this.addRow(to)) + shift + cells.leads[cell];
      const share = cells.chances[cell];
      const { chances } = this;
      for (let place = first; place <= last; place++) chances[place + gap] += share * source[place];
    }
    return (end - start) * (last - first + 2);
  }

  chanceOf(row: number): number {
    const { chances, width } = this;
    let chance = 0;
    for (let place = 1 + row * width; place <= (row + 1) * width; place++) chance += chances[place];
    return chance;
  }

  /** The place after the last row. */
  get end(): number {
    return 1 + this.rows * this.width;
  }

  clear(): void {
    this.chances.fill(0, 0, this.end);
    for (let row = 0; row < this.rows; row++) this.rowOf[this.indices[row]] = 0;
    this.rows = 0;
  }

  private addRow(index: number): number {
    const row = this.end;
    if (this.rows === this.indices.length) this.indices = atLeast(this.indices, this.rows + 1);
    if (row + this.width > this.chances.length) this.chances = atLeast(this.chances, row + this.width);
    this.indices[this.rows++] = index;
    this.rowOf[index] = row;
    return row;
  }
}
