/** The first index below `length` where `reached` holds, or `length`. It must hold from there on. */
export function search(length: number, reached: (index: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (reached(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
