/** Sorts the first `count` values in place. It is quick only if they are few, or nearly in order. */
export function insertionSort(values: Float64Array, count: number): void {
  for (let at = 1; at < count; at++) {
    const value = values[at];
    let place = at;
    for (; place > 0 && values[place - 1] > value; place--) values[place] = values[place - 1];
    values[place] = value;
  }
}
