import { renderSamples } from './samples.ts';

const samples = renderSamples();
postMessage(samples, { transfer: [...samples.values()].map(({ buffer }) => buffer) });
