import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { stringify } from 'safe-stable-stringify';

/** A short fingerprint of plain data, the same whatever the order of its keys. */
export function fingerprint(data: object): string {
  return bytesToHex(sha256(utf8ToBytes(stringify(data) ?? ''))).slice(0, 16);
}

/** Four well-mixed 32-bit words from a text. */
export function hashWords(text: string): [number, number, number, number] {
  const digest = new DataView(sha256(utf8ToBytes(text)).buffer);
  return [digest.getInt32(0), digest.getInt32(4), digest.getInt32(8), digest.getInt32(12)];
}

/** Folds one integer into a 32-bit hash, so that neighbouring inputs give unrelated results. */
export function mix(hash: number, value: number): number {
  let bits = Math.imul(hash ^ Math.imul(value + 1, 0x9e37_79b1), 0x85eb_ca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2_ae35);
  bits = Math.imul(bits ^ (bits >>> 13), 0x85eb_ca6b);
  return (bits ^ (bits >>> 16)) >>> 0;
}
