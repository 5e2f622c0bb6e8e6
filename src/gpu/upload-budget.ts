/** In a pile's cells and a shape's spans, which cost about alike. */
const WORK_PER_FRAME = 6000;

/** A screen of text takes too long to send to the GPU in one frame, so some of it waits for the next. */
export class UploadBudget {
  hasRefused = false;
  private left: number;

  constructor(work = WORK_PER_FRAME) {
    this.left = work;
  }

  /** The first that asks is never refused, however large it is. */
  grants(work: number): boolean {
    if (this.left <= 0) this.hasRefused = true;
    this.left -= work;
    return !this.hasRefused;
  }
}
