export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as T;
}

/** Strings among `children` become text nodes, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const button = (label: string, onclick: () => void) => make('button', { type: 'button', onclick }, label);
export const hint = (text: string) => make('p', { className: 'hint' }, text);
export const labelled = (...parts: (Node | string)[]) => make('label', {}, ...parts);

export function checkbox(checked: boolean, onChange: (checked: boolean) => void): HTMLInputElement {
  const input = make('input', { type: 'checkbox', checked });
  input.onchange = () => onChange(input.checked);
  return input;
}

export function slider(min: number, max: number, value: number, onInput: (value: number) => void): HTMLInputElement {
  const input = make('input', { type: 'range', min: `${min}`, max: `${max}`, value: `${value}` });
  input.oninput = () => onInput(input.valueAsNumber);
  return input;
}

/** Writing the same text again would still cost a layout and a paint. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export const grouped = (count: number) => count.toLocaleString('en-US');
