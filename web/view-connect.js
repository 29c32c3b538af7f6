import { get, poll, post } from './api.js';
import { h, setText } from './dom.js';
import { PAUSE_ADVICE, command, gameList } from './games.js';
import { button, card, chatLine, checkbox, field, heading, problemNotice } from './widgets.js';

/** @typedef {import('./types.js').Games} Games */

const LOOPBACK_ADVICE = 'Windows may keep your Minecraft from reaching this computer. If /connect fails, run this in a command prompt as an administrator:';

/** @param {HTMLElement} connectLine */
function steps(connectLine) {
  const step = (/** @type {string} */ title, /** @type {(string | Node)[]} */ ...more) => h('li', '', h('h3', '', title), ...more);
  const cure = 'CheckNetIsolation LoopbackExempt -a -n="Microsoft.MinecraftUWP_8wekyb3d8bbwe"';
  const help = h('details', 'small', h('summary', '', 'Windows says "Could not connect to server"'),
    h('p', '', 'The Store version of the game may be kept from its own computer. Run this once, in a command prompt as an administrator:'),
    h('p', 'notice', h('code', '', cure)));
  return h('ol', 'steps',
    step('Turn on WebSockets', h('p', 'faint', 'In Minecraft, go to Settings, General, and turn on Enable WebSockets. Older games call it Websockets Enabled.')),
    step('Open a world with cheats on', h('p', 'faint', 'You must be an operator in it. A flat world is a good start.')),
    step("Type this in the game's chat", connectLine, help),
    step('Ask for a maze', chatLine('maze 5 5').element, h('p', 'faint', 'Without a slash. Or ', h('a', { href: '/design' }, 'design one'), ' and build it from here.')));
}

/** @param {string[]} rows of 0 and 1 @param {string} address */
function qrCode(rows, address) {
  const quiet = 4;
  const side = rows.length + 2 * quiet;
  const canvas = h('canvas', { class: 'qr', width: side, height: side, role: 'img', 'aria-label': `QR code for ${address}` });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, side, side);
  pen.fillStyle = '#000';
  rows.forEach((row, y) => [...row].forEach((dot, x) => dot === '1' && pen.fillRect(x + quiet, y + quiet, 1, 1)));
  return canvas;
}

/** @param {Games['addresses'][number]} address */
function invitation({ connect, page, qr }) {
  const words = h('div', 'stack grow', h('p', '', 'To play and learn in a browser, scan the code or open ', h('strong', '', page)),
    h('p', '', 'To connect their own Minecraft, they type:'), chatLine(connect).element);
  return h('div', 'row', qrCode(qr, page), words);
}

function pupilsCard() {
  const invitations = h('div', 'stack');
  let shown = '';
  let changing = false;
  /** @param {Games} state */
  function update({ lan, addresses }) {
    if (changing) return;
    toggle.input.checked = lan;
    if (shown !== JSON.stringify(addresses)) invitations.replaceChildren(...addresses.map(invitation));
    shown = JSON.stringify(addresses);
  }
  const toggle = checkbox("Let in pupils' devices on this network", false, async (on) => {
    changing = true;
    update(await post('lan', { on }).finally(() => (changing = false)));
  });
  const advice = 'If a firewall asks, allow Mazewright on private networks. Pupils cannot change settings or steer games from their page.';
  return { update, element: card("Pupils' devices", toggle.element, h('p', 'faint small', advice), invitations) };
}

function forAllGames() {
  const words = h('input', { value: 'maze 8 8', autocapitalize: 'none', spellcheck: 'false' });
  /** @param {Event} event */
  function build(event) {
    event.preventDefault();
    command('build', { words: words.value });
  }
  return h('form', { class: 'row fields', onsubmit: build }, field('The same maze for all games', words, 'grow'),
    h('button', 'primary', 'Build in all'), button('Stop all', () => command('stop')));
}

/** @param {import('./types.js').Page} page */
export function show({ root }) {
  const [line, games, pupils, notice, loopback] = [chatLine(), gameList(), pupilsCard(), problemNotice(), h('p', 'notice')];
  root.append(heading('Connect Minecraft', 'Four steps to a first maze, in Bedrock or Education.'), notice, loopback,
    h('div', 'tiles', card('In the game', steps(line.element)),
      h('div', 'stack', card('Connected games', games.element, forAllGames(), h('p', 'notice small', PAUSE_ADVICE)), pupils.element)));
  poll(400, async () => {
    /** @type {Games} */
    const state = await get('games');
    setText(line.code, state.connect);
    setText(loopback, state.loopback_cure && !state.games.length ? `${LOOPBACK_ADVICE}\n${state.loopback_cure}` : '');
    games.update(state.games);
    pupils.update(state);
  }, notice);
}
