/** An element and all that it inherits from, from the inside out, through slots and shadow roots. */
export function lineageOf(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...lineageOf(parent)] : [element];
}
