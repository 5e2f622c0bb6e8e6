import { doc } from '../../base/native.ts';
import type { Scheduler } from './scheduler.ts';

/** Notices fonts that arrive late. It follows the faces themselves, since WebKit never fires `loadingdone`. */
export class Fonts {
  /** Changes whenever the same styles may have come to give other glyphs. */
  revision = 0;
  private size = doc.fonts.size;
  private readonly awaited = new WeakSet<FontFace>();
  private readonly scheduler: Scheduler;
  private readonly onChange: () => void;

  constructor(scheduler: Scheduler, onChange: () => void) {
    this.scheduler = scheduler;
    this.onChange = onChange;
    scheduler.listen(doc.fonts, 'loading', () => this.check());
    scheduler.listen(doc.fonts, 'loadingdone', this.changed);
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
      this.scheduler.waitFor(face.loaded, this.changed);
    });
  }

  private readonly changed = (): void => {
    this.revision++;
    this.onChange();
  };
}
