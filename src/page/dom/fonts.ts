import { doc } from '../../base/native.ts';
import type { Lifetime } from './lifetime.ts';

/** Notices fonts that arrive late. It follows the faces themselves, since WebKit never fires `loadingdone`. */
export class Fonts {
  /** Changes whenever the same styles may have come to give other glyphs. */
  revision = 0;
  private size = doc.fonts.size;
  private readonly awaited = new WeakSet<FontFace>();
  private readonly life: Lifetime;
  private readonly onChange: () => void;

  constructor(life: Lifetime, onChange: () => void) {
    this.life = life;
    this.onChange = onChange;
    life.listen(doc.fonts, 'loading', () => this.check());
    life.listen(doc.fonts, 'loadingdone', this.changed);
  }

  /** Cheap while nothing loads. Call it after text has been laid out, which is what starts a download. */
  check(): void {
    const { fonts } = doc;
    // A face that was loaded before it was added announces nothing.
    if (this.size !== fonts.size) this.changed();
    this.size = fonts.size;
    if (fonts.status !== 'loading') return;
    fonts.forEach((face) => {
      if (face.status !== 'loading' || this.awaited.has(face)) return;
      this.awaited.add(face);
      this.life.waitFor(face.loaded, this.changed);
    });
  }

  private readonly changed = (): void => {
    this.revision++;
    this.onChange();
  };
}
