/** Takes out the spaces, line breaks and zeros that mean nothing. Directives stay as they are, each on its own line. */
export function trimShader(text: string): string {
  const pieces = text.split(/^[ \t]*(#.*)/m).map((piece) => (piece.startsWith('#') ? piece.trim() : trimCode(piece)));
  return `${pieces.filter(Boolean).join('\n')}\n`;
}

/** A space stays between two words, and between two signs, as in `a + +b`. */
function trimCode(code: string): string {
  return code
    .replace(/\s+/g, ' ')
    .replace(/(?<=[\w.]) (?![\w.])|(?<![\w.]) (?=[\w.])/g, '')
    .replace(/ ?([(){},;=]) ?/g, '$1')
    .replace(/(?<![\w.])(\d+\.)0+\b/g, '$1')
    .replace(/(?<![\w.])0(?=\.\d)/g, '')
    .trim();
}
