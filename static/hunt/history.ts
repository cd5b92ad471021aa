const LINES_KEPT = 100;
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Puts earlier commands on an input's arrow keys. Half-typed text waits below the newest. */
export class CommandHistory {
  readonly #input: HTMLInputElement;
  #lines: string[];
  #position: number;
  #draft = '';

  constructor(input: HTMLInputElement, lines: string[]) {
    this.#input = input;
    this.#lines = lines;
    this.#position = lines.length;
    input.addEventListener('keydown', (event) => {
      const step = STEPS[event.key];
      if (!step || event.isComposing) return;
      event.preventDefault();
      this.#move(step);
    });
  }

  add(line: string): void {
    if (line.trim() && line !== this.#lines.at(-1)) {
      this.#lines = [...this.#lines, line].slice(-LINES_KEPT);
    }
    this.#position = this.#lines.length;
  }

  #move(step: number): void {
    const position = this.#position + step;
    if (position < 0 || position > this.#lines.length) return;
    if (this.#position === this.#lines.length) this.#draft = this.#input.value;
    this.#position = position;
    this.#input.value = this.#lines[position] ?? this.#draft;
  }
}
