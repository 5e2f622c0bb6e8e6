// Firefox's canvas knows nothing of font features and axes, but a font face can carry them. So a web font that needs
// them is declared a second time, under a name of our own, from the file that the page has already loaded.
import { doc } from '../../../base/native.ts';
import { onAbort } from '../../../base/signal.ts';
import type { Scheduler } from '../../dom/scheduler.ts';
import type { Survey } from '../part.ts';
import { familiesOf, familyName } from './faces.ts';
import type { Lettering, Type } from './lettering.ts';

/** An animated axis would otherwise declare faces without end. */
const MOST_FAMILIES = 32;

const TAGS: Record<string, string> = {
  'no-common-ligatures': '"liga" 0,"clig" 0',
  'discretionary-ligatures': '"dlig"',
  'historical-ligatures': '"hlig"',
  'no-contextual': '"calt" 0',
  none: '"liga" 0,"clig" 0,"calt" 0',
  'lining-nums': '"lnum"',
  'oldstyle-nums': '"onum"',
  'proportional-nums': '"pnum"',
  'tabular-nums': '"tnum"',
  'diagonal-fractions': '"frac"',
  'stacked-fractions': '"afrc"',
  ordinal: '"ordn"',
  'slashed-zero': '"zero"',
  'historical-forms': '"hist"',
  'full-width': '"fwid"',
  'proportional-width': '"pwid"',
  sub: '"subs"',
  super: '"sups"',
};
const VARIANTS = ['ligatures', 'numeric', 'east-asian', 'alternates', 'position'] as const;
const ON_ANYWAY = /^"(kern|liga|clig|calt)"$|^normal$/;

interface Company {
  /** The name of each stand-in family, by the family and settings that it stands for. */
  names: Map<string, string>;
  rules: CSSFontFaceRule[];
  revision: number;
}

const companies = new WeakMap<Scheduler, Company>();

/** The lettering's families, each after a stand-in that has its features and axes, where one can be made. */
export function familiesWithStandIns(survey: Survey, lettering: Lettering): string {
  const { type } = lettering;
  const settings = { featureSettings: featuresOf(type), variationSettings: type['font-variation-settings'] };
  if (Object.values(settings).every((value) => value === 'normal')) return type['font-family'];
  return familiesOf(lettering)
    .flatMap((family) => [standInFor(survey, familyName(family), settings) ?? [], family].flat())
    .join();
}

function featuresOf(type: Type): string {
  const keywords = VARIANTS.flatMap((name) => type[`font-variant-${name}`].split(' '));
  const own = type['font-feature-settings'].split(', ').filter((feature) => !ON_ANYWAY.test(feature));
  return [...keywords.flatMap((keyword) => TAGS[keyword] ?? []), ...own].join() || 'normal';
}

function standInFor({ scheduler, fonts }: Survey, family: string, settings: object): string | undefined {
  const company: Company = companies.get(scheduler) ?? { names: new Map(), rules: [], revision: -1 };
  companies.set(scheduler, company);
  const key = JSON.stringify([family, settings]);
  if (company.names.has(key) || company.names.size >= MOST_FAMILIES || scheduler.signal.aborted)
    return company.names.get(key);
  if (company.revision !== fonts.revision) {
    company.rules = [...doc.styleSheets, ...(doc.adoptedStyleSheets ?? [])].flatMap(faceRulesIn);
    company.revision = fonts.revision;
  }
  const rules = company.rules.filter(({ style }) => familyName(style.getPropertyValue('font-family')) === family);
  if (!rules.length) return undefined;
  // Two calls of `snowOn` share a name only where they mean the same by it.
  const name = `snowsettle-${[...key].map((letter) => letter.codePointAt(0)?.toString(36)).join('')}`;
  for (const rule of rules) {
    const face = faceOf(rule, name, settings);
    doc.fonts.add(face);
    onAbort(scheduler.signal, () => doc.fonts.delete(face));
  }
  company.names.set(key, name);
  return name;
}

function faceOf({ style, parentStyleSheet }: CSSFontFaceRule, name: string, settings: object): FontFace {
  const base = parentStyleSheet?.href ?? doc.baseURI;
  const source = style
    .getPropertyValue('src')
    .replace(/url\("(?!data:)([^"]*)"\)/g, (_, url) => `url("${new URL(url, base)}")`);
  const descriptors = {
    weight: 'font-weight',
    style: 'font-style',
    stretch: 'font-stretch',
    unicodeRange: 'unicode-range',
    sizeAdjust: 'size-adjust',
    ascentOverride: 'ascent-override',
    descentOverride: 'descent-override',
  };
  const values = Object.entries(descriptors).map(([key, property]) => [
    key,
    style.getPropertyValue(property) || undefined,
  ]);
  return new FontFace(name, source, { ...Object.fromEntries(values), ...settings, display: 'swap' });
}

function faceRulesIn(group: CSSStyleSheet | CSSGroupingRule): CSSFontFaceRule[] {
  try {
    return [...group.cssRules].flatMap((rule) => {
      if (rule.type === CSSRule.FONT_FACE_RULE) return rule as CSSFontFaceRule;
      if (rule.type === CSSRule.STYLE_RULE) return [];
      const inner = (rule as CSSImportRule).styleSheet ?? rule;
      return 'cssRules' in inner ? faceRulesIn(inner) : [];
    });
  } catch {
    // The rules of a sheet from another origin are closed to scripts.
    return [];
  }
}
