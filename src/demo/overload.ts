import { byId, grouped, setText } from './dom.ts';
import { Limiter } from './load/limiter.ts';
import type { Show } from './show.ts';

/** Asks before a show gets more flakes than the device can bear. Meanwhile it runs with as many as it can. */
export class Overload {
  private readonly show: Show;
  private readonly limiter: Limiter;
  private readonly panel = byId('overload');

  constructor(show: Show) {
    this.show = show;
    this.limiter = new Limiter(show.snow, byId('snow'));
    byId('fewer').onclick = () => {
      this.dismiss();
      show.set({ adaptive: true });
    };
    byId('go-on').onclick = () => {
      this.dismiss();
      this.limiter.allowAll();
    };
  }

  tick(): void {
    const { limiter, panel } = this;
    const { snow } = this.show;
    const { adaptive, count } = snow.settings;
    // With `adaptive`, the visitor has left the count to the device.
    const isHeldBack = limiter.isLimiting && !adaptive;
    // A question stays up while the limit is tried again.
    if (!isHeldBack || limiter.isFull) panel.hidden = !isHeldBack;
    if (panel.hidden) return;
    const all = count === 'auto' ? 'More' : `All ${grouped(count)}`;
    const reason = `This device is slow at ${grouped(snow.stats().count)} flakes.`;
    setText(byId('overload-reason'), `${reason} ${all} may freeze the page.`);
  }

  dismiss(): void {
    this.panel.hidden = true;
  }
}
