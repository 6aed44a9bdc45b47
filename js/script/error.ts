/** A refusal. Its `message` is in English. */
export class XadrezSorteError extends Error {
  override name = "XadrezSorteError";
  /** For a mistake in a text: where it is, counted from 1, and the word that stands there. */
  declare line?: number;
  declare column?: number;
  declare token?: string;

  constructor(
    /** A name that never changes, such as "blocked". */
    readonly code: string,
    readonly english: string,
    readonly portuguese: string,
  ) {
    super(english);
  }

  /** The message in a language, such as "en" or "pt". */
  describe(language = "en"): string {
    return /^pt/i.test(language) ? this.portuguese : this.english;
  }

  /** @internal */
  at(line: number, column: number, token: string): this {
    return Object.assign(this, { line, column, token });
  }
}
