const PAGE_NUMBERS = 4096;

interface Page {
  numbers: Float64Array;
  next: Page | undefined;
}

/** A first-in, first-out queue of rows of numbers, held in pages outside the JavaScript heap. */
export class RowQueue {
  length = 0;
  private first: Page;
  private last: Page;
  /** Where the oldest row starts in the first page, and where the newest ends in the last. */
  private head = 0;
  private tail = 0;

  constructor(private readonly width: number) {
    this.first = this.last = this.newPage();
  }

  push(row: Float64Array): void {
    if (this.tail === this.last.numbers.length) {
      this.last = this.last.next = this.newPage();
      this.tail = 0;
    }
    const { width, tail, last } = this;
    for (let index = 0; index < width; index++) last.numbers[tail + index] = row[index];
    this.tail += width;
    this.length++;
  }

  /** Copies the oldest row into `target`, with `stride` between its numbers. */
  peek(target: Float64Array, offset: number, stride: number): void {
    const { width, head, first } = this;
    for (let index = 0; index < width; index++)
      target[offset + index * stride] = first.numbers[head + index];
  }

  shift(): void {
    this.head += this.width;
    // Chains that advance together thus keep to one page.
    if (--this.length === 0) this.head = this.tail = 0;
    else if (this.head === this.first.numbers.length) {
      this.first = this.first.next as Page;
      this.head = 0;
    }
  }

  private newPage(): Page {
    const rows = Math.ceil(PAGE_NUMBERS / this.width);
    return { numbers: new Float64Array(rows * this.width), next: undefined };
  }
}
