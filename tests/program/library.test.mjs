import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { pipe, scratchFolder } from './program.mjs';

const root = fileURLToPath(new URL('../..', import.meta.url));
const tool = (name, words, input) => execFileSync(name, words, { encoding: 'utf8', input, stdio: 'pipe' });

test('the examples build against the installed library, by CMake and by pkg-config', (t) => {
  const folder = scratchFolder(t, 'mazewright-');
  const [prefix, build] = [join(folder, 'prefix'), join(folder, 'build')];
  const flags = process.env.MAZEWRIGHT_CFLAGS ?? '';
  tool('cmake', ['--install', process.env.MAZEWRIGHT_BUILD ?? 'build', '--prefix', prefix]);
  tool('cmake', ['-S', join(root, 'examples'), '-B', build, `-DCMAKE_PREFIX_PATH=${prefix}`, `-DCMAKE_C_FLAGS=${flags}`]);
  tool('cmake', ['--build', build]);
  const words = 'maze 5 8 wilson seed=1';
  const shown = pipe('', 'generate', words, '--solution').stdout;
  assert.equal(tool(join(build, 'print'), [words]), `${words}\n${shown}`);
  assert.throws(() => tool(join(build, 'print'), ['maze 1 1']), /at least 2 rows/);

  const libraries = tool('find', [prefix, '-name', 'pkgconfig']).trim();
  const found = tool('pkg-config', ['--cflags', '--libs', join(libraries, 'mazewright.pc')]);
  tool('cc', ['-o', join(folder, 'solve'), join(root, 'examples/solve.c'), ...`${flags} ${found}`.trim().split(/\s+/)]);
  assert.match(tool(join(folder, 'solve'), [], shown), /^# \d+ steps for a path of \d+\n[^]*^fill -1 63 3 15 63 13 white_stained_glass/m);

  if (process.platform !== 'linux') return;
  const library = join(libraries, '../libmazewright.so');
  assert.doesNotMatch(tool('readelf', ['-d', library]), /websockets|sqlite/);
  const exported = tool('nm', ['-D', '--defined-only', library]).match(/\bmw_\w+/g);
  const declared = readFileSync(join(root, 'include/mazewright/mazewright.h'), 'utf8').match(/(?<=MW_API [^(]*)\bmw_\w+(?=\()/g);
  assert.deepEqual(exported.sort(), declared.sort());
});

test('the manual shows the example that is built', () => {
  assert.ok(readFileSync(join(root, 'docs/library.md'), 'utf8').includes(readFileSync(join(root, 'examples/print.c'), 'utf8')));
});
