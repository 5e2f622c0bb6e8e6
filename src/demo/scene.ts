import type { Light, Snow } from '../index.ts';
import type { Context } from './art/brush.ts';
import type { Box } from './fit.ts';
import type { DemoSettings } from './settings.ts';
import type { Sketch } from './share/code.ts';
import type { Content } from './share/link.ts';
import type { Work } from './work.ts';

export interface Viewport {
  width: number;
  height: number;
  pixelRatio: number;
  /** The part of the window that the header, the controls and the scene's tools leave free. */
  area: Box;
}

/** What a scene is given. All of it is cleared away when the visitor leaves the scene. */
export interface Stage {
  snow: Snow;
  /** Hears the pointer. Where it fills the window, client coordinates are the snow's coordinates. */
  element: HTMLElement;
  /** Holds moving art and handles, between the still art and the snow. */
  props: HTMLElement;
  /** Holds the scene's own controls. */
  tools: HTMLElement;
  /** What the visitor has made of this scene so far. */
  work: Work;
  /** Takes a change to their text, drawing or code. */
  keep(content: Content): void;
  /** Aborts when the scene ends. */
  signal: AbortSignal;
  /** Changes settings so that the controls, links and copied code follow. */
  set(changes: Partial<DemoSettings>): void;
  /** Sets the scene's own lamps. They follow its layout, so unlike the visitor's `lights` they are in no link. */
  light(lamps: Light[]): void;
  /** Calls the scene's `paint` again, at the next frame. */
  repaint(): void;
  /** Calls the scene's `layOut` again, and then `paint`. */
  layOut(): void;
  say(message: string): void;
}

export interface Act {
  /** Places surfaces and paints what stands still. Called at the start and after each resize. */
  layOut(context: Context, view: Viewport): void;
  /** Paints, over that, what the visitor can change. */
  paint?(context: Context, view: Viewport): void;
  /** Called a few times a second and after each change of settings, for live figures. */
  tick?(): void;
  shake?(): void;
  /** Called before a video is saved, for a scene that tells a story. */
  startClip?(): Promise<void>;
  /** Takes what was dropped on the page, which may be no picture. */
  take?(picture: Blob | undefined): void;
  /** Returns true if it has shown an error of the snow's itself. */
  hear?(error: Error): boolean;
  /** What someone who copies the scene should be told, or '' for nothing. */
  caveat?(): string;
  /** The scene's shapes, for copied code. */
  sketch(): Sketch;
}

export interface Scene {
  /** Says what is on the stage to those who cannot see it. */
  description: string;
  settings: Partial<DemoSettings>;
  /** Settings that follow the count, unless they are given with it or the visitor has set them. */
  suit?(count: number): Partial<DemoSettings>;
  start(stage: Stage): Act;
}
