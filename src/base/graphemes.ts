/** Each letter with its marks, or each emoji. Firefox has no `Intl.Segmenter` before 125. */
export const graphemesOf = (text: string) => [
  ...text.matchAll(/\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d.)*/gsu),
];
