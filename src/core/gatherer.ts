import { checkKeys, checkNumber } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import type { createGathering } from '../features/gather/index.ts';
import type { Feature } from '../gpu/feature.ts';
import type { Collider } from '../settle/collider.ts';
import { checkCoordinate } from '../shapes/check.ts';
import type { BurstOptions, GatherOptions } from './api.ts';
import type { FeatureLoader } from './features.ts';

type Parts = ReturnType<typeof createGathering>;

interface GathererHost {
  readonly loader: FeatureLoader;
  readonly still: boolean;
  readonly failed: boolean;
  redraw(): void;
}

/** Checks the calls that gather and throw flakes, and passes them on in order once the code for that has come. */
export class Gatherer {
  private readonly host: GathererHost;
  private parts?: Parts;

  constructor(host: GathererHost) {
    this.host = host;
  }

  get features(): Feature[] {
    return this.parts?.gathering.isActive ? [this.parts.feature] : [];
  }

  gather(collider: Collider, options: GatherOptions = {}): Promise<void> {
    checkKeys('the options of gather', options, ['seconds', 'share']);
    const { seconds = 3, share = 0.8 } = options;
    checkNumber('seconds', seconds, 0, LIMITS.advance);
    checkNumber('share', share, 0, 1);
    return this.call((gathering) => gathering.gather(collider, seconds, share));
  }

  release(): void {
    this.call((gathering) => gathering.release());
  }

  burst(options: BurstOptions): void {
    checkKeys('the options of burst', options, ['x', 'y', 'radius', 'speed']);
    const { x, y, radius = 120, speed = 800 } = options;
    const burst = {
      x: checkCoordinate('x', x),
      y: checkCoordinate('y', y),
      radius: checkNumber('radius', radius, 1, LIMITS.extent),
      speed: checkNumber('speed', speed, 0, 20_000),
    };
    if (!this.host.still) this.call((gathering) => gathering.burst(burst));
  }

  private async call(action: (gathering: Parts['gathering']) => void | Promise<void>): Promise<void> {
    const { host } = this;
    const { loader } = host;
    if (!host.failed) loader.want('gather');
    // `advance` waits in the same queue, so it takes no step before this goes on.
    while (!this.parts && loader.isLoading) await loader.whenLoaded();
    this.parts ??= loader.modules.gather?.createGathering(() => host.still);
    if (!this.parts) return;
    const done = action(this.parts.gathering);
    // No frame will come to bring them in.
    if (host.failed) this.parts.gathering.release();
    host.redraw();
    return done;
  }
}
