// Writes a game as a page: node write_page.mjs RECIPE PROGRAM.js FOLDER. cmake/web.cmake makes the recipe.
// All but index.html is named by a hash of its content, so a browser's cache never mixes two versions.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';

/** @import { Download, Manifest } from './page/download.js' */

const here = path.dirname(fileURLToPath(import.meta.url));

/**
 * Files of these kinds are downloaded while the game runs if they are `over` so many bytes. The smaller ones are too,
 * if they are more than `together`. None is, unless the kind has more than `least` in all.
 */
const lateKinds = [
    { pattern: /\.(wav|ogg|oga|flac|mp3)$/i, over: 16 << 10, together: 256 << 10 },
    { pattern: /^sounds\/steps\/.+\.(wav|ogg|oga|flac|mp3)$/i, over: 0 },
    { pattern: /\.(ttf|otf|ttc|pcf)$/i, over: 256 << 10 },
    { pattern: /^(sprites|tilesets)\/.+\.(png|jpe?g|webp|gif|bmp)$/i, over: 2 << 10, least: 512 << 10 },
];

/**
 * Matches the end of a path, as the PATTERN of CMake's install() does.
 * @param {string} glob
 */
function excluder(glob) {
    /** @type {Record<string, string>} */
    const wildcards = { '*': '[^/]*', '?': '[^/]' };
    const source = glob.replace(/\[!?.+?\]|\W/g, (part) =>
        part.length > 1 ? part.replace(/^\[!/, '[^') : (wildcards[part] ?? `\\${part}`),
    );
    return new RegExp(`/${source}$`);
}

/**
 * The paths, from `root`, of all that is below its `folder`. A folder comes before its content, and ends in a slash.
 * @param {string} root
 * @param {RegExp[]} excluded
 * @returns {string[]}
 */
function listAssets(root, excluded, folder = '') {
    return fs.readdirSync(`${root}/${folder}`).sort().flatMap((entry) => {
        const name = folder + entry;
        if (excluded.some((pattern) => pattern.test(`${root}/${name}`))) return [];
        if (!fs.statSync(`${root}/${name}`).isDirectory()) return [name];
        return [`${name}/`, ...listAssets(root, excluded, `${name}/`)];
    });
}

/** @param {Buffer} bytes */
function hashOf(bytes) {
    return createHash('sha256').update(bytes).digest('hex').slice(0, 16);
}

/** @param {string} text */
function escapeHtml(text) {
    return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The files of one page, gathered in memory so that a failure leaves the last page whole. */
class Site {
    /** @type {Map<string, Buffer>} */
    #files = new Map();

    /**
     * @param {Buffer} bytes
     * @param {string} extension
     * @returns {Download}
     */
    add(bytes, extension) {
        const url = `butai/${hashOf(bytes)}${extension}`;
        this.#files.set(url, bytes);
        return { url, size: bytes.length };
    }

    /**
     * In zlib's format, as a host may compress nothing, and may unpack what looks like gzip.
     * @param {Buffer} bytes
     */
    addCompressed(bytes) {
        return this.add(deflateSync(bytes, { level: 9, memLevel: 9 }), '.bin');
    }

    /**
     * Adds modules that import each other, and gives their folder.
     * @param {string} source
     */
    addModules(source) {
        const names = fs.readdirSync(source).sort();
        const texts = names.map((name) => fs.readFileSync(`${source}/${name}`));
        const folder = `butai/${hashOf(Buffer.concat(texts))}`;
        names.forEach((name, i) => this.#files.set(`${folder}/${name}`, texts[i]));
        return folder;
    }

    /**
     * @param {string} folder
     * @param {string} html
     */
    write(folder, html) {
        fs.rmSync(`${folder}/butai`, { recursive: true, force: true });
        for (const [url, bytes] of this.#files) {
            fs.mkdirSync(path.dirname(`${folder}/${url}`), { recursive: true });
            fs.writeFileSync(`${folder}/${url}`, bytes);
        }
        fs.writeFileSync(`${folder}/index.html`, html);
    }
}

/**
 * Those of the assets that are downloaded while the game runs.
 * @param {string} root
 * @param {string[]} names
 */
function findLate(root, names) {
    const sizeOf = (/** @type {string} */ name) => fs.statSync(`${root}/${name}`).size;
    const totalOf = (/** @type {string[]} */ some) => some.reduce((sum, name) => sum + sizeOf(name), 0);
    return new Set(
        lateKinds.flatMap(({ pattern, over, together = Infinity, least = 0 }) => {
            const ofKind = names.filter((name) => pattern.test(name));
            if (totalOf(ofKind) <= least) return [];
            const tooMany = totalOf(ofKind.filter((name) => sizeOf(name) <= over)) > together;
            return ofKind.filter((name) => tooMany || sizeOf(name) > over);
        }),
    );
}

/**
 * Adds each late file by itself, and all others as one pack: a line of JSON that lists them, then their bytes.
 * @param {Site} site
 * @param {string} root
 * @param {RegExp[]} excluded
 */
function addAssets(site, root, excluded) {
    const entries = [];
    const packed = [];
    const names = listAssets(root, excluded);
    const late = findLate(root, names);
    for (const name of names) {
        const bytes = name.endsWith('/') ? Buffer.alloc(0) : fs.readFileSync(`${root}/${name}`);
        if (late.has(name)) {
            entries.push({ name, ...site.add(bytes, path.extname(name).toLowerCase()) });
        } else {
            entries.push({ name, size: bytes.length });
            packed.push(bytes);
        }
    }
    return site.addCompressed(Buffer.concat([Buffer.from(`${JSON.stringify(entries)}\n`), ...packed]));
}

/**
 * @param {string} recipe
 * @param {string} program
 * @param {string} folder
 */
function writePage(recipe, program, folder) {
    const given = (/** @type {string} */ name) => fs.readFileSync(`${recipe}/${name}`, 'utf8');
    const site = new Site();
    /** @type {Manifest} */
    const manifest = {
        name: given('name'),
        script: site.add(fs.readFileSync(program), '.js').url,
        program: site.addCompressed(fs.readFileSync(program.replace(/\.m?js$/, '.wasm'))),
        pack: addAssets(site, given('assets'), given('exclude').split(/\r?\n/).filter(Boolean).map(excluder)),
    };
    /** @type {Record<string, string>} */
    const fields = {
        TITLE: given('title'),
        ICON: given('icon') ? site.add(fs.readFileSync(given('icon')), '.png').url : 'data:,',
        MODULES: site.addModules(`${here}/page`),
        MANIFEST: JSON.stringify(manifest),
    };
    const template = fs.readFileSync(`${here}/index.html`, 'utf8');
    site.write(folder, template.replace(/@([A-Z]+)@/g, (_, field) => escapeHtml(fields[field])));
}

try {
    writePage(process.argv[2], process.argv[3], process.argv[4]);
} catch (error) {
    console.error(`cannot write the page: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
}
