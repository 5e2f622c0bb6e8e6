// The features that are fetched when they are first asked for.
import { Chunk } from '../base/chunk.ts';
import type { Pictures } from '../features/hooks/pictures.ts';
import type { Settings, SettingsInput } from '../settings/settings.ts';
import { trimOf } from './trim.ts';

const CHUNKS = {
  air: new Chunk('turbulence', () => import('../features/air/index.ts')),
  mist: new Chunk('mist', () => import('../features/mist/index.ts')),
  heap: new Chunk('heaps of sprites', () => import('../features/heap/index.ts')),
  icicles: new Chunk('icicles', () => import('../features/icicles/index.ts')),
  gather: new Chunk('gathering', () => import('../features/gather/index.ts')),
  halo: new Chunk('glow', () => import('../features/halo/index.ts')),
  hooks: new Chunk('your own shaders', () => import('../features/hooks/index.ts')),
};

export type FeatureName = keyof typeof CHUNKS;
export type FeatureModules = { readonly [Name in FeatureName]?: (typeof CHUNKS)[Name]['module'] };

const NAMES = Object.keys(CHUNKS) as FeatureName[];

/** The setting that asks for each. The rest are asked for by a call. */
const ASKED_BY: Partial<Record<FeatureName, keyof Settings>> = {
  air: 'turbulence',
  mist: 'mist',
  heap: 'piles',
  icicles: 'icicles',
  halo: 'glow',
  hooks: 'shaders',
};

function wantedBy(settings: Settings): FeatureName[] {
  const { turbulence: air, mist, glow: halo, shaders } = settings;
  const amounts = { gather: 0, air, mist, halo, hooks: Object.keys(shaders).length, ...trimOf(settings) };
  return NAMES.filter((name) => amounts[name] > 0);
}

interface LoaderEvents {
  onArrival(): void;
  onError(error: Error): void;
}

/** Fetches the features that one snow's settings call for. */
export class FeatureLoader {
  /** Those that the settings call for, whether or not they have come. */
  wanted: readonly FeatureName[] = [];
  readonly modules: FeatureModules;
  /** Those among `uniforms`. It comes with the hooks' code. */
  pictures?: Pictures;
  private uniforms: Settings['uniforms'] = {};
  private readonly events: LoaderEvents;
  private readonly loading = new Set<FeatureName>();
  private readonly faults = new Map<FeatureName, Error>();
  private waiters: (() => void)[] = [];

  /** `bundled` need no fetching. */
  constructor(bundled: FeatureModules, events: LoaderEvents) {
    this.modules = Object.fromEntries(NAMES.map((name) => [name, bundled[name] ?? CHUNKS[name].module]));
    this.events = events;
  }

  /** Whether one that is wanted is on its way, or a picture is. */
  get isLoading(): boolean {
    return this.wanted.some((name) => this.loading.has(name)) || !!this.pictures?.isLoading;
  }

  /** Why one that is wanted is missing. */
  get fault(): Error | undefined {
    return this.wanted.map((name) => this.faults.get(name)).find(Boolean);
  }

  /** One that has failed is tried again only if `changes` ask for it, since other settings may change in every frame. */
  follow(settings: Settings, changes: SettingsInput): void {
    const before = this.wanted;
    this.wanted = [...wantedBy(settings), ...before.filter((name) => !ASKED_BY[name])];
    for (const name of this.wanted) if (!before.includes(name) || `${ASKED_BY[name]}` in changes) this.load(name);
    this.uniforms = settings.uniforms;
    this.followPictures(changes.uniforms);
    this.wakeIfDone();
  }

  /** Asks for one that no setting does. */
  want(name: FeatureName): void {
    if (!this.wanted.includes(name)) this.wanted = [...this.wanted, name];
    this.load(name);
  }

  /** Tries again those that have failed. */
  retry(): void {
    for (const name of this.wanted) this.load(name);
  }

  /** Resolves once none is loading. It never rejects. */
  whenLoaded(): Promise<void> {
    return new Promise((resolve) => {
      this.waiters.push(resolve);
      this.wakeIfDone();
    });
  }

  dispose(): void {
    this.wanted = [];
    this.followPictures();
    this.wakeIfDone();
  }

  private async load(name: FeatureName): Promise<void> {
    if (this.modules[name] || this.loading.has(name)) return;
    this.loading.add(name);
    this.faults.delete(name);
    try {
      Object.assign(this.modules, { [name]: await CHUNKS[name].load() });
    } catch (error) {
      this.faults.set(name, error as Error);
    }
    this.loading.delete(name);
    this.followPictures();
    if (this.wanted.includes(name)) {
      const fault = this.faults.get(name);
      if (fault) this.events.onError(fault);
      else this.events.onArrival();
    }
    this.wakeIfDone();
  }

  private followPictures(given?: object): void {
    const onChange = () => {
      this.events.onArrival();
      this.wakeIfDone();
    };
    this.pictures ??= this.modules.hooks && new this.modules.hooks.Pictures(onChange, this.events.onError);
    this.pictures?.follow(this.wanted.includes('hooks') ? this.uniforms : {}, given);
  }

  private wakeIfDone(): void {
    if (!this.isLoading) for (const wake of this.waiters.splice(0)) wake();
  }
}
