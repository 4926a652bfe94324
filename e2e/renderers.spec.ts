import { BattlePage } from './pages/battle.ts';
import { expect, test } from './support/test.ts';

test.use({ softwareWebGl: true });

/** A canvas that has a WebGL context refuses a 2D one. */
const usesWebGl = (page) =>
  page.locator('#stage canvas').evaluate((canvas) => canvas.getContext('2d') === null);

function passForRealGpu() {
  const { getParameter } = Object.getOwnPropertyDescriptors(WebGLRenderingContext.prototype);
  WebGLRenderingContext.prototype.getParameter = function (name) {
    const value = getParameter.value.call(this, name);
    return typeof value === 'string' ? value.replaceAll('SwiftShader', 'Graphics') : value;
  };
}

test('software WebGL is turned down for the Canvas renderer', async ({ app }) => {
  expect(await usesWebGl(await app.start())).toBe(false);
});

test('on a GPU, a turn plays in WebGL', async ({ app }) => {
  const page = await app.start(passForRealGpu);
  expect(await usesWebGl(page)).toBe(true);
  const battle = new BattlePage(page);
  await battle.start('toll-gate', 'spec');
  await battle.launch();
  await battle.button('End turn').click();
  await expect(page.getByRole('heading', { name: 'Round 2 / Your turn' })).toBeVisible();
});
