import type { Lifetime } from '../../dom/lifetime.ts';

const INHERITED =
  /^(fill|stroke|marker|font-(family|size|style|weight)|color$|visibility|clip-rule|text-anchor|letter-spacing)/;
const OWN = /^(opacity|transform|translate|rotate|scale|clip-path|mask-image|stop-|(d|r[xy]?|c[xy]|vector-effect)$)/;
const INITIAL = /^(none|auto|flat|view-box|1|0px( 0px)?|rgb\(0, 0, 0\))$/;
/** Their content is drawn only where something refers to it. */
const TEMPLATES = 'defs,symbol,clipPath,mask,marker,pattern';

/**
 * The markup of a file that draws `target`, all or part of the inline `root`, as the page does: with the page's styles
 * written in, and with whatever it borrows from a sprite sheet elsewhere in the page.
 */
export async function standalone(root: SVGElement, target: Element, life: Lifetime): Promise<SVGElement> {
  const names = [...getComputedStyle(root)].filter((name) => INHERITED.test(name) || OWN.test(name));
  const borrowed = new Set<Element>();

  function borrow(reference: string | null) {
    const id = /^(?:url\("?)?#([^")]+)/.exec(reference ?? '')?.[1];
    const element = id && (root.getRootNode() as Document).getElementById?.(id);
    if (element && !root.contains(element)) borrowed.add(element);
  }

  async function copy(original: Element): Promise<SVGElement> {
    const clone = original.cloneNode(true) as SVGElement;
    const clones = [clone, ...clone.querySelectorAll<SVGElement>('*')];
    for (const [i, element] of [original, ...original.querySelectorAll('*')].entries()) {
      await life.breathe();
      if (life.ended) break;
      const to = clones[i].style;
      const style = getComputedStyle(element);
      const isTemplate = original !== root || element.closest(TEMPLATES);
      const parent = element !== root && getComputedStyle(element.parentElement ?? element);
      borrow(element.getAttribute('href') ?? element.getAttribute('xlink:href'));
      for (const name of to ? names : []) {
        const value = style.getPropertyValue(name);
        const isOwn = OWN.test(name);
        // Initial and inherited values are left out: the file stays small, and a template inherits from its <use>.
        const isImplied = isOwn ? INITIAL.test(value) : parent && value === parent.getPropertyValue(name);
        // The root's own transform and opacity are the page's business.
        if (isOwn && !parent) to.removeProperty(name);
        else if (!isImplied || (element.hasAttribute(name) && !(isOwn && value === 'none')))
          to.setProperty(name, value);
        borrow(value);
      }
      const isBeside = !element.contains(target) && !target.contains(element);
      if (to && !isTemplate && (isBeside || style.display === 'none')) to.display = 'none';
    }
    return clone;
  }

  const svg = await copy(root);
  const definitions = svg.appendChild(document.createElementNS(svg.namespaceURI, 'defs'));
  for (const element of borrowed) definitions.append(await copy(element));
  return svg;
}

/** The markup of an SVG element that a style refers to, such as a clip path, with all that it needs in turn. */
export async function definitionOf(element: Element, life: Lifetime): Promise<string> {
  return new XMLSerializer().serializeToString(await standalone(element as SVGElement, element, life));
}
