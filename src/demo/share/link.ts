import { checkKeys, refuse, show } from '../../base/check.ts';
import { HOOK_NAMES, type HookName, type Shaders, type Uniforms } from '../../base/hooks.ts';
import { choice, fromText, whole } from '../../settings/kinds.ts';
import { lightsText } from '../../settings/light.ts';
import { isSettingName, readSetting, SETTING_NAMES, START_KINDS } from '../../settings/schema.ts';
import { tidy } from '../../settings/text.ts';
import { causeOf } from '../cause.ts';
import { type DemoSettings, SPRITE_KIND } from '../settings.ts';
import { readDrawing, type Stroke, writeDrawing } from './drawing.ts';
import { checkCode, LONGEST_CODE, withHook, writeUniforms } from './shader.ts';

const VERSION = 1;
export const LONGEST_TEXT = 80;
export const SEGMENTS = { min: 2, max: 24 };
export const SCENE_NAMES = [
  'tree',
  'gather',
  'blizzard',
  'text',
  'picture',
  'draw',
  'geometry',
  'shader',
  'bench',
] as const;
export type SceneName = (typeof SCENE_NAMES)[number];

/** What the visitor made. A scene brings its own example where there is none. */
export interface Content {
  text?: string;
  words?: string;
  drawing?: Stroke[];
  segments?: number;
  shaders?: Shaders;
  uniforms?: Uniforms;
}

export interface Link {
  scene: SceneName;
  seed?: number;
  autoplay: boolean;
  /** Changes to the scene's own settings. */
  settings: Partial<DemoSettings>;
  content: Content;
}

const NAMES = [
  'v',
  'scene',
  'text',
  'words',
  'drawing',
  'segments',
  ...HOOK_NAMES,
  ...Object.keys(START_KINDS),
  ...SETTING_NAMES.filter((name) => name !== 'shaders'),
];
/** Added by the sites that links are posted on. */
const TRACKERS = /^(utm_.*|mc_.*|.*clid|igshid|ref|ref_src|si|_ga|_gl)$/i;

/** Whether it names a scene and nothing else. */
export function isBare({ seed, autoplay, settings, content }: Link): boolean {
  return seed === undefined && autoplay && Object.keys({ ...settings, ...content }).length === 0;
}

/** A request for less motion belongs to the visitor, so one person's Play is not passed on to the next. */
export function publicLink({ settings: { reducedMotion: _, ...settings }, ...rest }: Link): Link {
  return { ...rest, settings };
}

/** The content goes in the fragment, which no server sees or limits. Throws if there is too much code. */
export function writeLink({ scene, seed, autoplay, settings, content }: Link, longestCode = LONGEST_CODE): string {
  const { text, words, drawing, segments, shaders, uniforms = {} } = content;
  const join = (values: object) =>
    `${new URLSearchParams(
      Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [[name, writeValue(value)]])),
    )}`.replaceAll('%2C', ',');
  const lights = settings.lights && lightsText(settings.lights);
  // With no hook at all, the scene would open on its example.
  const code = scene === 'shader' &&
    shaders && {
      uniforms: writeUniforms(uniforms) || undefined,
      ...checkCode(Object.keys(shaders).length > 0 ? shaders : { motion: '' }, longestCode),
    };
  const fragment = join({ text, words, drawing: drawing && writeDrawing(drawing), segments, ...code });
  const query = join({ v: VERSION, scene, seed, ...(!autoplay && { autoplay }), ...settings, lights });
  return `?${query}${fragment && `#${fragment}`}`;
}

/** Never throws: each part that cannot be read is left at its default, and named among the problems. */
export function readLink(
  { search, hash }: { search: string; hash: string },
  longestCode = LONGEST_CODE,
): { link: Link; problems: string[] } {
  const link: Link = { scene: 'tree', autoplay: true, settings: {}, content: {} };
  const problems: string[] = [];
  const query = (search + hash).split('&').map(escapeColors).join('&').replace('#', '&');
  const entries = [...new URLSearchParams(query)].map(([key, value]) => {
    const plain = key.trim().replace(/[-_]/g, '').toLowerCase();
    return [NAMES.find((name) => name.toLowerCase() === plain) ?? key, value];
  });

  const version = tidy(entries.find(([name]) => name === 'v')?.[1] ?? `${VERSION}`);
  const isKnown = version === `${VERSION}`;
  if (!isKnown && /^\d+$/.test(version) && Number(version) > VERSION) {
    problems.push(`it is in a newer format (${version.slice(0, 9)}), and this page reads format ${VERSION}`);
  } else if (!isKnown) {
    problems.push(`its format, ${show(version)}, is unknown`);
  }

  for (const [name, value] of entries) {
    if (name === 'v' || TRACKERS.test(name) || !(isKnown || name === 'scene')) continue;
    try {
      readPart(link, name, value, longestCode);
    } catch (error) {
      problems.push(causeOf(error));
    }
  }
  return { link, problems };
}

/** In "color=#fc0" the browser takes the colour, and all after it, for the fragment. */
function escapeColors(part: string): string {
  return /^[^=]*(color|shade|sun|lights)=/i.test(part) ? part.replace(/([=,;+ ]|%20)#/g, '$1%23') : part;
}

function readPart(link: Link, name: string, text: string, longestCode: number): void {
  checkKeys('a link', { [name]: text }, NAMES);
  if (name === 'text' || name === 'words') link.content[name] = checkText(name, text);
  else if (name === 'drawing') link.content.drawing = readDrawing(tidy(text));
  else if (name === 'segments') link.content.segments = fromText(whole(SEGMENTS.min, SEGMENTS.max), name, text);
  else if (name === 'uniforms') link.content.uniforms = readSetting(name, text);
  else if (isHook(name)) link.content.shaders = checkCode(withHook(link.content.shaders, name, text), longestCode);
  else if (name === 'scene') link.scene = fromText(choice(SCENE_NAMES), name, text);
  else if (name === 'seed') link.seed = fromText(START_KINDS.seed, name, text);
  else if (name === 'autoplay') link.autoplay = fromText(START_KINDS.autoplay, name, text);
  else if (name === 'sprites') link.settings.sprites = fromText(SPRITE_KIND, name, text);
  else if (isSettingName(name)) Object.assign(link.settings, { [name]: readSetting(name, text) });
}

const isHook = (name: string): name is HookName => HOOK_NAMES.includes(name as HookName);

/** A pair, named or not, is its two values with a comma between. */
function writeValue(value: unknown): string {
  return value instanceof Object ? Object.values(value).join() : `${value}`;
}

function checkText(name: string, text: string): string {
  if (text.length > LONGEST_TEXT) refuse(name, `at most ${LONGEST_TEXT} characters`, text);
  // The mark that a decoder leaves where an escaped character was cut in two.
  if (text.includes('\ufffd')) throw new Error('the text is damaged');
  return text;
}

export function describeProblems(problems: string[]): string {
  if (problems.length === 0) return '';
  const more = problems.length > 3 ? `\n… and ${problems.length - 3} more.` : '';
  const list = problems.slice(0, 3).map((problem) => `\n• ${problem}`);
  return `Some of this link could not be read, so defaults stand in:${list.join('')}${more}`;
}
