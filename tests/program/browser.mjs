// Opens the page in the system's Chromium, and connects a simulated game.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';

const SIMULATOR = join(process.env.MAZEWRIGHT_BUILD ?? 'build', 'tests/sim_console');

export function launch() {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)));
  return chromium.launch({ executablePath: paths.find(existsSync) });
}

/** The test fails if the page throws, breaks its security policy, or opens an alert. */
export async function visit(t, browser, server, path, options = {}) {
  const context = await browser.newContext({ baseURL: `http://localhost:${server.port}`, viewport: { width: 1360, height: 860 }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(30000);
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('dialog', (dialog) => faults.push(`dialog: ${dialog.message()}`));
  page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(path);
  return page;
}

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export async function signUp(page, name, action = 'Sign up') {
  await press(page.getByRole('banner'), 'Sign in');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Password', { exact: true }).fill('secret');
  await press(page.getByRole('dialog'), action);
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
}

/** Opens level 1, and walks the way that the API gives for its words. */
export async function winLevel(page) {
  const [answer] = await Promise.all([page.waitForResponse('**/api/runs/new'), page.goto('/play?level=1')]);
  const { words, maze } = await answer.json();
  const { path } = await (await page.request.post('/api/maze', { data: { words } })).json();
  const keys = { 1: 'ArrowRight', [-1]: 'a', [maze.columns]: 's', [-maze.columns]: 'ArrowUp' };
  await page.getByText('The clock starts').waitFor();
  for (let i = 1; i < path.length; i++) await page.keyboard.press(keys[path[i] - path[i - 1]]);
  await page.getByText('You made it in').waitFor();
}

export async function simulate(t, server) {
  const child = spawn(SIMULATOR, [server.port], { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  t.after(() => child.kill());
  async function ask(line) {
    child.stdin.write(`${line}\n`);
    return JSON.parse((await answers.next()).value);
  }
  async function hear(text, times = 1) {
    for (let tries = 0; (await ask('chat'))[0].split(text).length <= times; tries++) {
      assert.ok(tries < 600, `never in chat: ${text}\n${await ask('chat')}`);
      await sleep(50);
    }
  }
  await hear('is ready');
  return { ask, hear };
}
