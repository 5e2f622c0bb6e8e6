import { native } from '../../base/native.ts';

/** Where each editor keeps the name of a layer. */
const ATTRIBUTES = ['id', 'data-name', 'inkscape:label'];

/** The names of an element and its groups. That of a group around `all` is the title of the drawing, and is left out. */
export function namesOf(element: Element, all: Element[]): string[] {
  const holdsAll = (group: Element) => [all[0], all[all.length - 1]].every((end) => native(group).contains(end));
  const names = [];
  for (let at: Element | null = element; at && !holdsAll(at); at = native(at).parentElement) {
    for (const attribute of ATTRIBUTES) names.push(native(at).getAttribute(attribute) ?? '');
  }
  return names.filter(Boolean).map(subjectOf);
}

/** As plain words: `Cabin_Shadow_2` is a "cabin shadow", and `houseWithShadow copy` is a "house". */
function subjectOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/([^a-z]|copy)+/g, ' ')
    .replace(/ (with|without|no|and|in|on|under) .*/, '')
    .trim();
}
