import { outsideZones } from './zone.ts';

/** Code that is fetched when it is first needed. A fetch that has failed is made again by the next `load`. */
export class Chunk<Module> {
  /** There once it has come. */
  module?: Module;
  private readonly purpose: string;
  private readonly fetch: () => Promise<Module>;

  /** `purpose` follows "the code for" in an error. */
  constructor(purpose: string, fetch: () => Promise<Module>) {
    this.purpose = purpose;
    this.fetch = fetch;
  }

  load(): Promise<Module> {
    return outsideZones(async () => {
      try {
        this.module ??= await this.fetch();
        return this.module;
      } catch (cause) {
        throw new Error(`snowsettle: the code for ${this.purpose} could not be loaded`, { cause });
      }
    });
  }
}
