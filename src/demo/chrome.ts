import type { Controls } from './controls/controls.ts';
import { byId, grouped, setText } from './dom.ts';
import { say } from './notice.ts';
import { Overload } from './overload.ts';
import type { Show } from './show.ts';

const TICK_MS = 250;

/** The page around the stage: live figures, the play button, and the opening and hiding of the controls. */
export class Chrome {
  private show: Show | null = null;
  private controls: Controls | null = null;
  private overload: Overload | null = null;

  constructor() {
    byId('open-controls').onclick = () => this.openControls(Boolean(byId('controls').hidden));
    byId('reveal').onclick = () => this.hide(false);
    byId('play').onclick = () => {
      this.show?.play();
      this.tick();
    };
    addEventListener('keydown', ({ key }) => {
      if (key !== 'Escape' || byId<HTMLDialogElement>('manual-copy').open) return;
      if (!byId('reveal').hidden) this.hide(false);
      else if (!byId('controls').hidden) this.openControls(false);
    });
    new ResizeObserver(() => this.measure()).observe(byId('header'));
    setInterval(() => this.tick(), TICK_MS);
  }

  follow(show: Show | null): void {
    this.controls?.dispose();
    this.controls = null;
    this.overload?.dismiss();
    this.overload = show && new Overload(show);
    this.show = show;
    byId('open-controls').hidden = !show;
    if (!byId('controls').hidden) this.openControls(Boolean(show));
    this.tick();
  }

  private async openControls(open: boolean): Promise<void> {
    if (!open && byId('controls').contains(document.activeElement)) byId('open-controls').focus();
    byId('controls').hidden = !open;
    byId('open-controls').ariaExpanded = `${open}`;
    document.body.classList.toggle('with-controls', open);
    this.measure();
    if (!open) return;
    // Tweakpane is most of the demo's weight, and most visitors never ask for it.
    const module = await import('./controls/controls.ts').catch(() => null);
    if (!module) say('The controls could not be loaded. Check the connection and reload the page.');
    else if (this.show) this.controls ??= new module.Controls(this.show, byId('controls'), () => this.hide(true));
  }

  /** The header is as tall as its links need, and all else starts below it. */
  private measure(): void {
    document.documentElement.style.setProperty('--header', `${byId('header').offsetHeight}px`);
    this.show?.easel.checkView();
  }

  private hide(hidden: boolean): void {
    document.body.classList.toggle('bare', hidden);
    byId('reveal').hidden = !hidden;
    byId(hidden ? 'reveal' : 'open-controls').focus();
  }

  private tick(): void {
    const { show } = this;
    setText(byId('figures'), show ? figuresOf(show) : '');
    byId('play').hidden = !show?.still;
    if (!show || document.hidden) return;
    this.overload?.tick();
    show.act.tick?.();
    show.views.tick();
    // No event tells of a move to a screen with another pixel ratio.
    show.easel.checkView();
    if (!byId('controls').hidden) this.controls?.tick();
  }
}

function figuresOf({ snow, running }: Show): string {
  const { count, frameMs } = snow.stats();
  if (count === 0) return '';
  const pace = !running ? 'paused' : frameMs > 0 ? `${(1000 / frameMs).toFixed(frameMs > 100 ? 1 : 0)} fps` : '… fps';
  return `${grouped(count)} flakes · ${pace}`;
}
