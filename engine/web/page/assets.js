// Puts the game's assets into Emscripten's file system. A late file is listed there from the start, with its size, so
// the game finds the same files whenever they arrive.
import { checkSize, download, downloadError } from './download.js';
import { messageOf, showNotice } from './status.js';

/**
 * The part of Emscripten's FS that the page uses.
 * @typedef {object} FileSystem
 * @property {(path: string) => void} mkdir
 * @property {(path: string, bytes: Uint8Array) => void} writeFile
 * @property {(path: string) => {node: FileNode}} lookupPath
 * @property {new (code: number) => Error} ErrnoError
 */
/** @typedef {{contents: Uint8Array, usedBytes: number, stream_ops: object}} FileNode */
/** @typedef {{name: string, url: string, size: number, node: FileNode}} LateFile */

const inputOutputError = 29; // Emscripten's EIO.

/**
 * Blocks the page until the file has come. Such a request gives only text, here of one character for each byte.
 * @param {LateFile} file
 */
function downloadNow(file) {
    const request = new XMLHttpRequest();
    request.open('GET', file.url, false);
    request.overrideMimeType('text/plain; charset=x-user-defined');
    request.send();
    if (request.status !== 200) throw new Error(`the server answers ${request.status}`);
    const text = request.responseText;
    checkSize(text.length, file.size);
    return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}

/** Downloads files one at a time while the game runs, first those that it has asked for. */
export class LateFiles {
    #fs;
    /** @type {Map<FileNode, LateFile>} */
    #missing = new Map();
    /** @type {LateFile[]} */
    #queue = [];
    #busy = false;

    /** @param {FileSystem} fs */
    constructor(fs) {
        this.#fs = fs;
        addEventListener('online', () => this.start());
    }

    /**
     * Gives an empty file its size, and makes opening it wait for its bytes.
     * @param {LateFile} file
     */
    add(file) {
        file.node.usedBytes = file.size;
        file.node.stream_ops = { ...file.node.stream_ops, open: () => this.#waitFor(file) };
        this.#missing.set(file.node, file);
    }

    /**
     * Whether the file is still to come. If so, it goes to the front of the queue.
     * @param {string} path
     */
    awaits(path) {
        const file = this.#missing.get(this.#fs.lookupPath(path).node);
        if (file && this.#queue.includes(file)) this.#queue = [file, ...this.#queue.filter((other) => other !== file)];
        return file !== undefined;
    }

    /** Downloads all that is missing: pictures first, as the game would wait for them, and effects before music. */
    async start() {
        const rankOf = (/** @type {LateFile} */ file) => (/\.(png|jpe?g|webp|gif|bmp)$/i.test(file.name) ? 0 : 1);
        this.#queue = [...this.#missing.values()].sort((a, b) => rankOf(a) - rankOf(b) || a.size - b.size);
        if (this.#busy) return;
        this.#busy = true;
        for (let file; (file = this.#queue.shift()); ) {
            try {
                if (this.#missing.has(file.node)) this.#fill(file, await download(file));
            } catch (error) {
                showNotice(messageOf(error));
            }
        }
        this.#busy = false;
    }

    /** @param {LateFile} file */
    #waitFor(file) {
        try {
            if (this.#missing.has(file.node)) this.#fill(file, downloadNow(file));
        } catch (error) {
            showNotice(downloadError(file.name, error).message);
            throw new this.#fs.ErrnoError(inputOutputError);
        }
    }

    /**
     * @param {LateFile} file
     * @param {Uint8Array} bytes
     */
    #fill(file, bytes) {
        if (this.#missing.delete(file.node)) file.node.contents = bytes;
    }
}

/**
 * Makes /assets from a pack of write_page.mjs, and gives the files that it only lists.
 * @param {FileSystem} fs
 * @param {Uint8Array} pack
 */
export function unpackAssets(fs, pack) {
    let at = pack.indexOf('\n'.charCodeAt(0)) + 1;
    /** @type {{name: string, size: number, url?: string}[]} */
    const entries = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
    const lateFiles = new LateFiles(fs);
    fs.mkdir('/assets');
    for (const { name, size, url } of entries) {
        const path = `/assets/${name}`;
        if (name.endsWith('/')) {
            fs.mkdir(path.slice(0, -1));
        } else if (url) {
            fs.writeFile(path, new Uint8Array());
            lateFiles.add({ name, size, url, node: fs.lookupPath(path).node });
        } else {
            fs.writeFile(path, pack.subarray(at, at + size));
            at += size;
        }
    }
    return lateFiles;
}
