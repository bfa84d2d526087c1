import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { setUp } from './fixture.js';
import { given, Tab } from './harness.js';

const story = fs.readFileSync(`${given('ROOT')}/tests/game/replays/story.replay`, 'utf8');
const lastStep = story.match(/^end (\d+)$/m)?.[1];
const isSound = (/** @type {string} */ name) => /\.(ogg|wav)$/.test(name);

function gate() {
    let open = () => {};
    /** @type {Promise<void>} */
    const opened = new Promise((resolve) => (open = resolve));
    return { open, opened };
}

test('the story replays, with no late sound there', async (t) => {
    const { host, open } = await setUp(t);
    host.extra['story.replay'] = story;
    host.lacks = isSound;
    const tab = await open('?headless&stats&replay=story.replay');
    await tab.reach('ended');
    const table = await tab.frame.innerText('#output');
    assert.equal(table.match(/^step +(\d+)/m)?.[1], lastStep);
    t.diagnostic(table.match(/^step.*/m)?.[0] ?? '');
});

test('a replay that differs is an error on the page', async (t) => {
    const { host, open } = await setUp(t);
    host.extra['other.replay'] = story.replace(/ \+action\n\d+ -action\n/, '\n');
    assert.match(await (await open('?headless&replay=other.replay')).reach('failed'), /other\.replay.*step/);
});

test('the title plays after 4 MB at most, and its music starts when it has come', async (t) => {
    const { host, open } = await setUp(t);
    const [program, sounds] = [gate(), gate()];
    let packs = 0;
    host.delay = (name) => {
        if (isSound(name) || name.endsWith('.png')) return sounds.opened;
        return name.endsWith('.bin') && ++packs > 1 ? program.opened : undefined;
    };
    const tab = await open();
    await tab.until(() => Number(document.querySelector('progress')?.value) > 0.1);
    assert.ok(await tab.frame.isVisible('#progress'));
    await tab.screenshot('loading');
    program.open();
    await tab.reach('playing');
    await tab.press('ArrowDown');
    await tab.steps(30);
    await tab.screenshot('title');
    const bytes = host.bytesSent();
    t.diagnostic(`${bytes} bytes before the title`);
    assert.ok(bytes <= 4_000_000, `${bytes} bytes`);
    await tab.hear(false);
    sounds.open();
    await tab.hear(true);
});

for (const [kind, pattern] of Object.entries({ pack: /\.bin$/, script: /^butai\/\w+\.js$/, module: /store\.js$/ })) {
    test(`a missing ${kind} is an error on the page`, async (t) => {
        const { host, open } = await setUp(t);
        host.lacks = (name) => pattern.test(name);
        const tab = await open();
        assert.match(await tab.reach('failed'), /butai\/\w+/);
        await tab.screenshot(`missing-${kind}`);
    });
}

test('missing music is named, and the game goes on', async (t) => {
    const { host, play } = await setUp(t);
    host.lacks = (name) => name.endsWith('.ogg');
    const tab = await play();
    assert.match(await tab.frame.locator('#notice:visible').innerText(), /music\/\w+\.ogg cannot be downloaded.*404/);
    await tab.steps(5);
    await tab.reach('playing');
});

test('a page that is opened from a folder says that it needs a server', async (t) => {
    const { context } = await setUp(t);
    const tab = await Tab.open(context, pathToFileURL(`${given('GAME')}/index.html`).href);
    assert.match(await tab.reach('failed'), /web server/);
});
