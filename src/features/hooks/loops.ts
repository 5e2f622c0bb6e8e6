// An endless loop hangs a GPU, or lets its compiler drop the whole shader. So each loop of a hook draws on one budget.

/** The condition of a `while` may declare a variable. */
const LOOP_OR_PARENTHESIS = /\bfor[\s\\]*\(|\bwhile[\s\\]*\((?:\s*bool\s+\w+\s*=(?!=))?|[()]/g;

/** Makes each loop ask `mayIterate` of shaders/hooks/budget.glsl. Every line keeps its number. */
export function withBoundedLoops(code: string): string {
  const closers: string[] = [];
  return code.replace(LOOP_OR_PARENTHESIS, (piece) => {
    if (piece === ')') return closers.pop() ?? piece;
    if (piece.startsWith('while')) {
      // It may end a `do`, and have no body after it.
      closers.push(') ? mayIterate() : false)');
      return `${piece}(`;
    }
    // With `else`, the body stays one statement, wherever it ends.
    closers.push(piece === '(' ? ')' : ') if (!mayIterate()) break; else ');
    return piece;
  });
}
