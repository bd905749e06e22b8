/**
 * JSON with the values of each field kept together, and each written once. A catalogue in this form compresses a
 * quarter smaller, as like then stands beside like.
 */
export interface Columns {
  /** For each column, its distinct values in order of first use. The first column holds the whole. */
  heads: Head[][];
  /** For each column, a character for each use: `NEW` for its next value, else that plus an earlier one's number. */
  uses: string[];
}

/** A plain value; or a list's length or an object's fields, with the columns that their values are in. */
type Head = string | number | boolean | null | [length: number, column: number] | Record<string, number>;

const NEW = "#".charCodeAt(0);

/** Fields that `alike` gives one name share a column. Columns of one kind and of like size stand together. */
export function toColumns(json: unknown, alike = (field: string) => field): Columns {
  const columns = new Map<string, number>();
  const { heads } = inColumns(json, alike, columns);
  const [root, ...others] = [...columns].map(([field, column]) => ({ field, own: heads[column] }));
  others.sort((a, b) => (typeof a.own[0]).localeCompare(typeof b.own[0]) || a.own.length - b.own.length);
  return inColumns(json, alike, new Map([root, ...others].map(({ field }, column) => [field, column])));
}

/** `columns` has each field's column, and gains any that it lacks. */
function inColumns(json: unknown, alike: (field: string) => string, columns: Map<string, number>): Columns {
  const { heads, uses }: Columns = { heads: [], uses: [] };
  const numbers = new Map<string, number>();
  function columnOf(field: string): number {
    const column = columns.get(alike(field)) ?? columns.size;
    columns.set(alike(field), column);
    heads[column] ??= [];
    uses[column] ??= "";
    return column;
  }
  function note(column: number, head: Head): void {
    const key = JSON.stringify([column, head]);
    uses[column] += String.fromCharCode(NEW + (numbers.get(key) ?? 0));
    if (!numbers.has(key)) numbers.set(key, heads[column].push(head));
  }
  function write(value: unknown, field: string): void {
    const column = columnOf(field);
    if (Array.isArray(value)) {
      note(column, [value.length, columnOf(`${field}[]`)]);
      for (const each of value) write(each, `${field}[]`);
    } else if (typeof value === "object" && value !== null) {
      note(column, Object.fromEntries(Object.keys(value).map((name) => [name, columnOf(name)])));
      for (const [name, each] of Object.entries(value)) write(each, name);
    } else note(column, value as Head);
  }
  write(json, "");
  return { heads, uses };
}

export function fromColumns({ heads, uses }: Columns): unknown {
  const [used, seen] = [new Uint32Array(heads.length), new Uint32Array(heads.length)];
  function read(column: number): unknown {
    const head = heads[column][(uses[column].charCodeAt(used[column]++) - NEW || ++seen[column]) - 1];
    if (typeof head !== "object" || head === null) return head;
    if (Array.isArray(head)) {
      const list = [];
      while (list.length < head[0]) list.push(read(head[1]));
      return list;
    }
    const object: Record<string, unknown> = { ...head };
    for (const name in head) object[name] = read(head[name]);
    return object;
  }
  return read(0);
}

/** Columns in which a text that the reader has already is its place in its list, as a step from the last such. */
export type Borrowing = Omit<Columns, "heads"> & { heads: (Head | [step: number])[][] };

export function borrowing({ heads, uses }: Columns, texts: readonly string[]): Borrowing {
  const places = new Map<Head, number>(texts.map((text, place) => [text, place]));
  let last = 0;
  const borrow = (head: Head): Head | [number] => {
    const place = places.get(head);
    if (place === undefined) return head;
    const step = place - last;
    last = place;
    return [step];
  };
  return { heads: heads.map((column) => column.map(borrow)), uses };
}

export function withBorrowed({ heads, uses }: Borrowing, texts: readonly string[]): Columns {
  let last = 0;
  const restore = (head: Head | [number]): Head => {
    if (!Array.isArray(head) || head.length === 2) return head;
    last += head[0];
    return texts[last];
  };
  return { heads: heads.map((column) => column.map(restore)), uses };
}
