import { byId, grouped, setText } from './dom.ts';
import type { Show } from './show.ts';

/** With frames this long the page is too slow to use, since the browser draws it with the same GPU. */
const TOO_LONG_MS = 400;
/** One long frame is a stall or a hidden tab, and says nothing of the count. */
const GRACE_MS = 2000;
/** If even this few are slow, fewer would not help. */
const FEWEST_TO_BLAME = 50_000;

/** Pauses a show that has more flakes than the device can draw, and offers a way back. */
export class Overload {
  private readonly show: Show;
  private readonly panel = byId('overload');
  private lastFrame = performance.now();
  private slowSince?: number;
  /** The count that it has paused, and one that the visitor wants all the same. */
  private pausedCount = 0;
  private keptCount = 0;

  constructor(show: Show) {
    this.show = show;
    show.snow.onFrame(() => {
      this.lastFrame = performance.now();
    });
    byId('fewer').onclick = () => show.set({ adaptive: true });
    byId('go-on').onclick = () => show.play();
  }

  tick(): void {
    const { show } = this;
    const { count, frameMs } = show.snow.stats();
    const isChosen = !show.settings.adaptive;
    const now = performance.now();
    if (this.pausedCount) {
      if (isChosen && count === this.pausedCount && !show.running) return;
      this.keptCount = isChosen && count === this.pausedCount ? count : 0;
      this.dismiss();
      show.play();
    }
    const isSuspect = show.running && isChosen && count >= FEWEST_TO_BLAME && count !== this.keptCount;
    const { maxFps } = show.settings;
    const lateMs = Math.max(frameMs, now - this.lastFrame) - (maxFps === 'auto' ? 0 : 1000 / maxFps);
    this.slowSince = isSuspect && lateMs > TOO_LONG_MS ? (this.slowSince ?? now) : undefined;
    if (now - (this.slowSince ?? now) > GRACE_MS) this.offer(count);
  }

  dismiss(): void {
    this.pausedCount = 0;
    this.slowSince = undefined;
    this.panel.hidden = true;
  }

  private offer(count: number): void {
    this.show.snow.pause();
    this.pausedCount = count;
    this.panel.hidden = false;
    setText(byId('overload-reason'), `${grouped(count)} flakes are too many for this device, so the snow is paused.`);
  }
}
