import { doc } from '../../../base/native.ts';
import { splitList } from '../../dom/css.ts';
import type { Lettering } from './lettering.ts';

export const familyName = (family: string) =>
  family
    .trim()
    .replace(/^["']|["']$/g, '')
    .toLowerCase();

export const familiesOf = ({ type }: Lettering) => splitList(type['font-family']);

/** Whether the browser keeps text in this lettering unseen, until a font that is on its way has come. */
export function isAwaitingFont(lettering: Lettering): boolean {
  if (doc.fonts.status !== 'loading') return false;
  const names = familiesOf(lettering).map(familyName);
  let isAwaiting = false;
  doc.fonts.forEach(({ status, display, family }) => {
    isAwaiting ||= status === 'loading' && /auto|block/.test(display) && names.includes(familyName(family));
  });
  return isAwaiting;
}
