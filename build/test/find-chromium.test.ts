import { expect, test } from 'vitest';
import { findChromium } from './find-chromium.ts';

/** A machine on which only the program named by `provider` manages to install a browser. */
function machineWith({ programs = ['apt-get'], isRoot = true, provider = '' }) {
  const ran = [];
  const isInstalledBy = (program) => provider === program && ran.includes(`${program} install`);
  return {
    ran,
    isRoot,
    findOnPath: (name) =>
      programs.includes(name) || (name === 'chromium' && isInstalledBy('apt-get')) ? `/bin/${name}` : null,
    findDownloaded: async () => (isInstalledBy('playwright') ? '/downloads/chrome' : null),
    attempt: async ([program, verb]) => void ran.push(`${program} ${verb}`),
  };
}

test('a browser on the PATH is taken, and nothing is installed', async () => {
  const machine = machineWith({ programs: ['chromium'] });
  expect(await findChromium(machine)).toBe('/bin/chromium');
  expect(machine.ran).toEqual([]);
});

test("Playwright's download comes next", async () => {
  const machine = machineWith({ provider: 'playwright' });
  expect(await findChromium(machine)).toBe('/downloads/chrome');
  expect(machine.ran).toEqual(['playwright install']);
});

test("the system's package manager comes last", async () => {
  const machine = machineWith({ provider: 'apt-get' });
  expect(await findChromium(machine)).toBe('/bin/chromium');
  expect(machine.ran).toEqual(['playwright install', 'apt-get update', 'apt-get install']);
});

test('anyone but root is told what to run instead', async () => {
  const machine = machineWith({ provider: 'apt-get', isRoot: false });
  await expect(findChromium(machine)).rejects.toThrow('sudo apt-get install chromium');
  expect(machine.ran).toEqual(['playwright install']);
});
