// Importing this registers <snow-settle>, and tells TypeScript of it.

import type { PageSnow } from './page/api.ts';
import { defineElement } from './page/element/element.ts';
import type { PageSnowOptions } from './page/options.ts';

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

/** Each option that text can express, beside whatever else a framework lets an element have. */
type SnowSettleProps = {
  [Name in keyof Omit<PageSnowOptions, 'sprites' | 'onError'> as Kebab<Name>]?: string | number | boolean;
} & { on?: string; key?: unknown; ref?: unknown; id?: string; className?: string };

interface Tags<Tag> {
  'snow-settle': Tag;
}

// These are inherited, so that they do not clash with a program's own declarations.
declare global {
  interface HTMLElementTagNameMap extends Tags<HTMLElement & { readonly snow?: PageSnow }> {}

  namespace React.JSX {
    interface IntrinsicElements extends Tags<SnowSettleProps> {}
  }
}

defineElement();
