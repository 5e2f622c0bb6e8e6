import { say } from '../notice.ts';

/** Says which shader file was swapped in, and how long that took. */
export function reportReloads(): void {
  addEventListener('snowsettle:shader', (event) => {
    const { file, ms } = (event as CustomEvent<{ file: string; ms: number }>).detail;
    say(`${file} reloaded in ${Math.max(Math.round(ms), 1)} ms`);
  });
}
