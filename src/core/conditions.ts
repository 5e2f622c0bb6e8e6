import type { Highlights } from '../gpu/canvas.ts';
import type { Color, Lighting } from '../gpu/uniforms.ts';
import type { Settings } from '../settings/settings.ts';

/** What the caller and the visitor have asked for. Only the engine changes it, by replacing it. */
export interface Conditions {
  /** 24 bits, which a shader's float holds exactly. */
  readonly seed: number;
  readonly settings: Readonly<Settings>;
  /** The `color` setting, parsed. */
  readonly color: Color;
  readonly lighting: Lighting;
  /** Whether the visitor's wish for less motion is in force. */
  readonly still: boolean;
  readonly highlights: Highlights;
}
