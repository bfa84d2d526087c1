// Downloads the game and runs it, one frame for each of the browser's. engine/src/platform/page.cpp calls `page`.
import { unpackAssets } from './assets.js';
import { Display, hasFastWebGl } from './display.js';
import { downloadCompressed } from './download.js';
import { readFlags } from './flags.js';
import { Fullscreen } from './fullscreen.js';
import { onPress, routeInput } from './input.js';
import { element, isOver, messageOf, offerReplay, showEnd, showGame, showOutput, showProgress } from './status.js';
import { Store } from './store.js';
import { Typing } from './typing.js';

/** @import { FileSystem } from './assets.js' */
/** @import { Manifest } from './download.js' */

/**
 * The part of Emscripten's Module that the page uses.
 * @typedef {object} Program
 * @property {FileSystem} FS
 * @property {Record<string, string>} ENV
 * @property {(words: string[]) => number} callMain
 * @property {() => number} _butai_frame Gives the exit code, or -1 while the game goes on.
 * @property {() => void} _butai_crashed Has the game offer its replay.
 * @property {object} page
 */

const sampleRate = 44100; // The mixer's, so that the browser does the resampling.

const canvas = element('canvas');
/** @type {Manifest} */
const manifest = JSON.parse(document.body.dataset.manifest ?? '');
const sound = 'AudioContext' in window ? new AudioContext({ sampleRate }) : undefined;
/** @type {Program | undefined} */
let running;

/** @param {string} text */
function showError(text) {
    showEnd('failed', text);
    if (sound?.state === 'running') sound.suspend();
}

/** @param {unknown} error */
function crash(error) {
    console.error(error);
    const cause = error instanceof Error ? error.message : 'it threw an exception that nothing caught';
    showError(`The game has stopped: ${cause}`);
    const crashed = running;
    running = undefined; // Once, in case this call crashes too.
    crashed?._butai_crashed();
}

/** @param {number} code */
function exit(code) {
    if (code === 0) showEnd('ended', 'The game has ended.');
    else showError(`The game has stopped with the exit code ${code}.`);
}

/** @param {string} line */
function print(line) {
    console.log(line);
    if (location.search.match(/[?&](stats|check)\b/)) showOutput(line);
}

/** @param {Program} program */
function chooseRenderer(program) {
    const fast = hasFastWebGl();
    program.ENV.SDL_RENDER_DRIVER = fast ? 'opengles2' : 'software';
    if (!fast) program.ENV.SDL_FRAMEBUFFER_ACCELERATION = '0';
}

async function load() {
    if (!('WebAssembly' in window && 'Exception' in WebAssembly && 'DecompressionStream' in window)) {
        throw new Error('This browser is too old for the game, or has WebAssembly turned off.');
    }
    let arrived = 0;
    const count = (/** @type {number} */ bytes) => {
        arrived += bytes;
        showProgress(arrived / (manifest.program.size + manifest.pack.size));
    };
    const [script, wasmBinary, pack] = await Promise.all([
        import(new URL(manifest.script, document.baseURI).href),
        downloadCompressed(manifest.program, count),
        downloadCompressed(manifest.pack, count),
    ]);
    /** @type {Program} */
    const program = await script.default({
        wasmBinary,
        canvas,
        print,
        thisProgram: manifest.name,
        preRun: [chooseRenderer],
        SDL2: { audioContext: sound },
    });
    return { program, lateFiles: unpackAssets(program.FS, pack), words: await readFlags(program.FS) };
}

/** @param {Program} program */
function runFrames(program) {
    const frame = () => {
        if (isOver()) return;
        try {
            const code = program._butai_frame();
            if (code < 0) showGame();
            else exit(code);
        } catch (error) {
            crash(error);
        }
    };
    const loop = () => {
        frame();
        if (!isOver()) requestAnimationFrame(loop);
    };
    requestAnimationFrame(loop);
    // A hidden page gets no frames, and the game needs one to pause its sound.
    document.addEventListener('visibilitychange', frame);
    window.focus();
}

async function main() {
    routeInput(canvas);
    onPress(() => !isOver() && sound?.state !== 'closed' && sound?.resume());
    // A game may end, and close its sound, before the browser has let that start.
    addEventListener('unhandledrejection', (event) => {
        const { name, message } = event.reason ?? {};
        if (name === 'InvalidStateError' && /AudioContext/.test(message)) event.preventDefault();
    });
    canvas.addEventListener('webglcontextlost', () => showError('The browser has taken the graphics card away.'));
    // The browser calls the program for sound and input too, outside any frame.
    addEventListener('error', ({ error }) => error instanceof WebAssembly.RuntimeError && crash(error));
    const store = new Store(manifest.name);
    const { program, lateFiles, words } = await load();

    let started = false;
    running = program;
    program.page = {
        store,
        lateFiles,
        showError,
        offerReplay,
        display: new Display(canvas),
        fullscreen: new Fullscreen(element('fullscreen')),
        typing: new Typing(element('typing'), canvas),
        start() {
            started = true;
        },
    };
    try {
        exit(program.callMain(words));
    } catch (error) {
        // Once the game has started, `main` is left by a trap.
        if (!started) return crash(error);
        runFrames(program);
        requestAnimationFrame(() => lateFiles.start());
    }
}

main().catch((error) => showError(messageOf(error)));
