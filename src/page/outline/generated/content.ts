import { native } from '../../../base/native.ts';
import { languageOf } from '../text/lettering.ts';

/** A string, a function with its arguments, a keyword, or the slash before the text for screen readers. */
const TOKEN = /"(?:[^"\\]|\\.)*"|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)+|[\w-]+|\//gs;

/** What `quotes: auto` gives, where that is not “ and ”. */
const QUOTES: [RegExp, string][] = [
  [/^(de-ch|fr|es|it|ru|uk|be|el|ca|nb|no|nn|fa|pt-pt)\b/, '«»'],
  [/^(de|cs|sk|sl|bg|lt|et|is|hr)\b/, '„“'],
  [/^(pl|hu|ro)\b/, '„”'],
  [/^(fi|sv|he)\b/, '””'],
  [/^(ja|zh-(hant|tw|hk))\b/, '「」'],
  [/^(ar|ur)\b/, '”“'],
];

/** The text of a pseudo-element. Undefined if it has a counter or an image, of which no browser tells anything. */
export function contentOf(element: Element, style: CSSStyleDeclaration): string | undefined {
  let text = '';
  for (const [token] of style.content.matchAll(TOKEN)) {
    if (token === '/') break;
    const [, attribute, fallback = '""'] = /^attr\(([\w-]+)(?:, (".*"))?\)$/.exec(token) ?? [];
    if (token[0] === '"') text += unquoted(token);
    else if (attribute) text += native(element).getAttribute(attribute) ?? unquoted(fallback);
    else if (/^(open|close)-quote$/.test(token)) text += quoteOf(element, style, token === 'open-quote');
    else if (!/^no-.*-quote$/.test(token)) return undefined;
  }
  return text;
}

function quoteOf(element: Element, { quotes }: CSSStyleDeclaration, opens: boolean): string {
  if (quotes === 'none') return '';
  const lang = languageOf(element).toLowerCase();
  const outer = QUOTES.find(([pattern]) => pattern.test(lang))?.[1] ?? '“”';
  const marks = quotes.includes('"') ? (quotes.match(TOKEN) ?? []).map(unquoted) : [...outer, ...innerOf(outer)];
  const isNested = marks.length > 2 && native(native(element).parentElement)?.closest('q');
  return marks[(isNested ? 2 : 0) + (opens ? 0 : 1)];
}

const innerOf = (outer: string) => ({ '“”': '‘’', '„“': '‚‘', '””': '’’', '「」': '『』' })[outer] ?? outer;

const unquoted = (string: string) =>
  string
    .slice(1, -1)
    .replace(/\\(?:([\da-f]{1,6}) ?|(.))/gis, (_, code, plain) => plain ?? String.fromCodePoint(parseInt(code, 16)));
