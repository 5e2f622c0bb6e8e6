import type { Uniforms } from '../../base/hooks.ts';
import { listen } from '../../base/signal.ts';
import { isPicture } from '../../base/sprite.ts';
import type { Feature, FeaturePasses, SharedByPasses } from '../../gpu/feature.ts';
import { isLoading } from '../../gpu/sprites.ts';
import { type AnyPicture, BLANK, PictureTexture } from './picture-texture.ts';

/** After these an image or a video shows something else, or never will. */
const EVENTS = 'load loadeddata seeked emptied error';

interface Entry {
  readonly picture: AnyPicture;
  readonly watching: AbortController;
  revision: number;
}

/** The pictures among one snow's `uniforms`. They outlive a context, and each context gets textures of them. */
export class Pictures implements Feature {
  private readonly entries = new Map<string, Entry>();
  private readonly onChange: () => void;
  private readonly onError: (error: Error) => void;
  private revisions = 0;

  constructor(onChange: () => void, onError: (error: Error) => void) {
    this.onChange = onChange;
    this.onError = onError;
  }

  /** Only what is sure to end counts. A lazy image, or a video that has not begun, may never come. */
  get isLoading(): boolean {
    return [...this.entries.values()].some(
      ({ picture }) => (picture.seeking && !picture.error) || (isLoading(picture) && picture.loading !== 'lazy'),
    );
  }

  /** Those that `given` names are read again, which is how a caller says that a canvas has changed. */
  follow(uniforms: Uniforms, given: object = {}): void {
    const named = given as Record<string, unknown>;
    for (const [name, entry] of this.entries) {
      if (uniforms[name] !== entry.picture) {
        entry.watching.abort();
        this.entries.delete(name);
      } else if (named[name]) entry.revision = ++this.revisions;
    }
    for (const [name, value] of Object.entries(uniforms)) {
      if (isPicture(value) && !this.entries.has(name)) this.entries.set(name, this.watch(value as AnyPicture));
    }
  }

  readonly shaders = () => ({});

  join({ gl }: SharedByPasses): FeaturePasses {
    const blank = new PictureTexture(gl);
    const textures = new Map<string, PictureTexture>();
    return {
      textures: () => {
        for (const [name, texture] of textures) {
          if (this.entries.has(name)) continue;
          texture.dispose();
          textures.delete(name);
        }
        for (const [name, entry] of this.entries) {
          const texture = textures.get(name) ?? new PictureTexture(gl);
          textures.set(name, texture);
          this.upload(name, entry, texture);
        }
        return { ...Object.fromEntries(textures), [BLANK]: blank };
      },
      dispose() {
        for (const texture of [blank, ...textures.values()]) texture.dispose();
      },
    };
  }

  private watch(picture: AnyPicture): Entry {
    const entry = { picture, watching: new AbortController(), revision: ++this.revisions };
    if ('addEventListener' in picture) {
      listen(entry.watching.signal, picture, EVENTS, () => {
        entry.revision = ++this.revisions;
        this.onChange();
      });
    }
    return entry;
  }

  private upload(name: string, { picture, revision }: Entry, texture: PictureTexture): void {
    try {
      texture.follow(picture, revision);
    } catch (cause) {
      const message = `snowsettle: uniforms.${name} is broken, or from another origin, and cannot be read`;
      this.onError(new Error(message, { cause }));
    }
  }
}
