import { refuse } from '../../base/check.ts';
import { MULTIPLES, readScaled, type Units, valueText } from '../../settings/text.ts';

const GROUPED = /^[-+]?[1-9]\d{0,2}([,._\s]\d{3})+(?!\d|\s*[km])/i;

/** A number as people type it: `1,000`, `20k`, `0,5`, `50%` or `8 px`. Only a whole one has thousands. */
export function readTyped(name: string, typed: string, isWhole: boolean, units: Units = {}): number {
  const text = valueText(name, typed);
  const plain = (isWhole ? text.replace(GROUPED, (digits) => digits.replace(/[,._\s]/g, '')) : text).replace(',', '.');
  const [unit] = Object.keys(units);
  const allowed = unit ? `a number, in ${unit} or bare` : 'a number';
  return readScaled(plain, { ...MULTIPLES, ...units }) ?? refuse(name, allowed, text);
}
