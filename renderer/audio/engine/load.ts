import { Bank } from './bank.ts';
import type { Samples } from './samples.ts';

/** Renders the samples on another thread, so that no frame waits for them. */
export function loadBank(): Promise<Bank> {
  const worker = new Worker(new URL('./samples.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Bank>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Samples>) => resolve(new Bank(data));
    worker.onerror = ({ message }) => reject(new Error(`The sounds could not be made: ${message}`));
  }).finally(() => worker.terminate());
}
