/** Steps of the golden ratio spread evenly, and fall in with no period in the rows. */
export const GOLDEN = 0.6180339887;

/** At most `most` of the indexes below `count`, rising, with one from each equal stretch. */
export function evenPlaces(count: number, most: number): Int32Array {
  const length = Math.min(count, most);
  return new Int32Array(length).map((_, at) => {
    const from = Math.floor((at * count) / length);
    const to = Math.floor(((at + 1) * count) / length);
    return from + Math.floor(((at * GOLDEN) % 1) * (to - from));
  });
}

/** All the indexes below `count`. */
export function indexes(count: number): Int32Array {
  const all = new Int32Array(count);
  for (let at = 0; at < count; at++) all[at] = at;
  return all;
}

export function gather(column: Float64Array, rows: Int32Array): Float64Array {
  const values = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) values[at] = column[rows[at]];
  return values;
}

/** The values that are not NaN, in order. Without `into`, they overwrite the others. */
export function dropNaN(values: Float64Array, into = values): Float64Array {
  let count = 0;
  for (let at = 0; at < values.length; at++)
    if (!Number.isNaN(values[at])) into[count++] = values[at];
  return into.subarray(0, count);
}

/** The rows at whose place in `rows` something holds. A typed array's own `filter` is far slower. */
export function rowsWhere(rows: Int32Array, holds: (at: number) => boolean): Int32Array {
  const kept = new Int32Array(rows.length);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    kept[count] = rows[at];
    count += +holds(at);
  }
  return kept.subarray(0, count);
}
