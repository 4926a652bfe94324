// A pitch is a MIDI note number: middle C is 60, and each semitone adds one.

const LETTERS = 'C D EF G A B';
/** D minor. The music and the chimes all keep to it, so that any two of them can sound together. */
const KEY = ['D', 'E', 'F', 'G', 'A', 'Bb', 'C'].map((name) => pitchOf(`${name}4`) % 12);

/** From a name such as `D4` or `Bb2`. */
export function pitchOf(name: string): number {
  const [, letter, flat, octave] = /^([A-G])(b?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`${name} is not a note.`);
  return 12 * (Number(octave) + 1) + LETTERS.indexOf(letter) - (flat ? 1 : 0);
}

export function hertzOf(note: number | string): number {
  return 440 * 2 ** (((typeof note === 'string' ? pitchOf(note) : note) - 69) / 12);
}

export function isInKey(pitch: number): boolean {
  return KEY.includes(pitch % 12);
}
