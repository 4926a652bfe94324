import { findElectron } from '../launch/electron-binary.ts';
import { buildIfStale } from '../launch/fresh-build.ts';
import { findChromium } from './find-chromium.ts';

/** Playwright's global setup. Its workers learn of the choice through the environment. */
export default async function prepare(): Promise<void> {
  await buildIfStale();
  const electron = findElectron();
  const executable = electron ?? (await findChromium());
  process.env.E2E_HOST = electron ? 'electron' : 'loopback';
  process.env.E2E_EXECUTABLE = executable;
  console.log(
    electron
      ? `End-to-end tests run in Electron: ${executable}`
      : `Electron's binary is not installed. End-to-end tests run on the loopback host, in ${executable}`,
  );
}
