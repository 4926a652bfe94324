import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from '../../shared/save/settings.ts';
import { Notices } from './notices.ts';
import { SaveSlot } from './save-slot.ts';

const FAST = { ...DEFAULT_SETTINGS, animation: 'fast' };

function slotOver(text) {
  const disk = { text, setAside: undefined, isFull: false, writes: 0 };
  const bridge = {
    readSave: async () => disk.text,
    async writeSave(_, written) {
      if (disk.isFull) throw new Error('The disk is full.');
      Object.assign(disk, { text: written, writes: disk.writes + 1 });
    },
    async setSaveAside() {
      Object.assign(disk, { setAside: disk.text, text: null });
      return 'kept.json';
    },
  };
  const notices = new Notices();
  const told = () => notices.list.value.map((notice) => notice.text);
  return { disk, told, slot: new SaveSlot(bridge, 'settings', SETTINGS_FORMAT, notices) };
}

test('a missing save is an ordinary answer', async () => {
  const { slot, told } = slotOver(null);
  expect([await slot.load(), told()]).toEqual([undefined, []]);
});

test.each([
  ['', 'is empty'],
  ['{"format":1,"anim', 'is cut short or is not JSON'],
  ['[1, 2]', 'is not a Breachlight save'],
  ['{"format":99}', 'was written by a newer version'],
  ['{"format":1,"animation":7}', 'is damaged (animation: '],
])('%j is refused by its cause, and never overwritten', async (text, cause) => {
  const { slot, told, disk } = slotOver(text);
  expect(await slot.load()).toBeUndefined();
  expect(told()).toEqual([expect.stringContaining(`settings.json ${cause}`)]);
  await slot.save(FAST);
  expect([disk.setAside, await slot.load()]).toEqual([text, FAST]);
});

test('saves that pile up are written once, as the latest', async () => {
  const { slot, disk } = slotOver(null);
  await Promise.all([slot.save(DEFAULT_SETTINGS), slot.save(DEFAULT_SETTINGS), slot.save(FAST)]);
  expect([disk.writes, await slot.load()]).toEqual([1, FAST]);
});

test('a failed write is reported, and made good by the next flush', async () => {
  const { slot, told, disk } = slotOver(null);
  disk.isFull = true;
  await slot.save(FAST);
  expect(told()).toEqual([expect.stringContaining('The disk is full.')]);
  disk.isFull = false;
  await slot.flush();
  expect([told(), await slot.load()]).toEqual([[], FAST]);
});
