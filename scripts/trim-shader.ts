/** Takes out the spaces that mean nothing. Directives stay as they are, and two signs never meet, as in `a + +b`. */
export function trimShader(text: string): string {
  const trim = (line: string) =>
    line.replace(/ ?([,=*/<>?:{}&|]) ?/g, '$1').replace(/([\w)]) ([+-]) (?=[\w(])/g, '$1$2');
  const lines = text.split('\n').map((line) => line.trim());
  return `${lines.flatMap((line) => (line.startsWith('#') ? line : trim(line) || [])).join('\n')}\n`;
}
