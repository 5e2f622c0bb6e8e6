// The picture that every sampler2D of the editor holds. It is part of the demo, so a link need not carry it.
import type { Shaders } from '../../base/hooks.ts';
import bauble from '../art/bauble.svg?raw';
import { canBeGiven } from './knobs.ts';

export const PICTURE_URL = `data:image/svg+xml,${encodeURIComponent(bauble.replace(/\n\s*/g, ''))}`;

/** A shader can be sure of no more textures. */
const MOST_PICTURES = 16;
const DECLARATION = /\buniform\s+(?:\w+p\s+)?sampler2D\s+([\w\s,]+);|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

export function samplersOf(shaders: Shaders): string[] {
  const names = Object.values(shaders as Record<string, string>)
    .flatMap((text) => [...text.matchAll(DECLARATION)])
    .flatMap(([, list = '']) => list.split(',').map((name) => name.trim()))
    .filter(canBeGiven);
  return [...new Set(names)].slice(0, MOST_PICTURES);
}
