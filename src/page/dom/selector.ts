import { refuse } from '../../base/check.ts';

export function checkSelector(name: string, selector: string): string {
  try {
    document.querySelector(selector);
  } catch {
    refuse(name, 'a valid CSS selector', selector, SyntaxError);
  }
  return selector;
}
