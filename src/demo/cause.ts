/** What went wrong, in the library's words but without its name before them. */
export function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/^snowsettle: /, '');
}
