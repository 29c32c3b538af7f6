// Run by scripts/screenshots.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { launch, signUp, simulate, visit, winLevel } from './browser.mjs';
import { serve } from './program.mjs';

const FOR_README = {
  design: '/design?words=maze 9 11 hedge seed=5',
  learn: '/learn?generators=backtracker,prim,wilson&side=12&seed=3',
};
const OTHERS = {
  connect: '/connect',
  layers: '/design?words=pyramid 4 seed=2',
  palettes: '/palettes',
  solver: '/learn?solvers=astar&side=12&seed=3',
  play: '/play',
  race: '/race',
  challenge: '/challenge',
  piston: '/piston?seed=1017164',
  times: '/times',
};
const folder = process.argv[2];

async function fillWithLife(t, browser, server) {
  const game = await simulate(t, server);
  const page = await visit(t, browser, server, '/play');
  await signUp(page, 'Robin');
  await winLevel(page);
  await game.ask('join Sam');
  await game.ask('say maze 9 12 seed=4');
  await game.hear('Built');
  await game.ask('say maze race left-hand speed=1');
}

test('screenshots', async (t) => {
  const [browser, server] = [await launch(), await serve(t)];
  mkdirSync(folder ?? 'docs/images', { recursive: true });
  await t.test('every view', async (views) => {
    if (folder) await fillWithLife(views, browser, server);
    for (const [width, colorScheme] of folder ? [[1360, 'light'], [360, 'dark']] : [[1360, 'light']]) {
      const page = await visit(views, browser, server, '/', { viewport: { width, height: 820 }, colorScheme });
      for (const [name, path] of Object.entries(folder ? { ...FOR_README, ...OTHERS } : FOR_README)) {
        await page.goto(path);
        await page.waitForTimeout(700);
        if (path.startsWith('/learn')) await page.getByLabel('Position').fill('70');
        if (name === 'challenge') await page.getByRole('button', { name: 'Run' }).click().then(() => page.waitForTimeout(1500));
        if (name === 'layers') await page.getByLabel('slide to look').fill('3');
        await page.screenshot({ path: folder ? join(folder, `${name}-${width}.png`) : `docs/images/${name}.png`, fullPage: Boolean(folder) });
      }
    }
  });
  await browser.close();
});
