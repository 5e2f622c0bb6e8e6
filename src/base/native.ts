// A field's name shadows any member of its form, and an image's or a form's name any member of the document:
// <input name="children"> is `form.children`. https://html.spec.whatwg.org/multipage/forms.html#dom-form-nameditem

/** It lacks one constant, so that the compiler refuses it where the browser wants the node itself. */
type Members<Target> = Target extends EventTarget ? Omit<Target, 'DOCUMENT_NODE'> : Target;

function memberOf(node: object, name: string | symbol): unknown {
  const member = Reflect.get(Object.getPrototypeOf(node), name, node);
  return typeof member === 'function' ? member.bind(node) : member;
}

/** A node's members as the browser defines them. Read every node of the page through this, as any may be a form. */
export function native<Target>(node: Target): Members<Target> {
  const kind = (node as { [Symbol.toStringTag]?: string } | null)?.[Symbol.toStringTag];
  const hasNames = kind === 'HTMLFormElement' || kind?.endsWith('Document');
  return (hasNames ? new Proxy({}, { get: (_, name) => memberOf(node as object, name) }) : node) as Members<Target>;
}

/** The same for `document`, which it does not touch until it is read. */
export const doc = new Proxy({}, { get: (_, name) => memberOf(document, name) }) as Omit<
  Members<Document>,
  'documentElement' | 'body'
> & {
  documentElement: HTMLHtmlElement;
  body: HTMLBodyElement;
};

/** Prototype.js replaces `remove` by one that throws for an element with no parent. */
export function detach(element: Element): void {
  native(native(element).parentNode)?.removeChild(element);
}
