import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setUp } from './fixture.js';
import { given, Host } from './harness.js';

/** @import { Tab } from './harness.js' */

/**
 * Chromium hides no page while it is driven, so this tells the page what the browser would.
 * @param {Tab} tab
 * @param {boolean} hidden
 */
function setHidden(tab, hidden) {
    return tab.frame.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
}

/** @param {Tab} tab */
async function moves(tab) {
    const before = await tab.picture();
    await tab.steps(20);
    return (await tab.picture()) !== before;
}

test('sound starts at the first press, and a hidden page is paused and silent', async (t) => {
    const { context, open } = await setUp(t);
    // Asking the page anything would count as a press.
    const told = async () => (await context.waitForEvent('console', (line) => /^sound /.test(line.text()))).text();
    const [first, tab] = await Promise.all([told(), open()]);
    assert.equal(first, 'sound suspended');
    const [second] = await Promise.all([told(), tab.page.keyboard.press('ArrowDown')]);
    assert.equal(second, 'sound running');
    await tab.hear(true);
    await setHidden(tab, true);
    await tab.hear(false);
    assert.ok(!(await moves(tab)));
    await setHidden(tab, false);
    await tab.hear(true);
    assert.ok(await moves(tab));
});

test('the game fills a page of any size, and the screen', async (t) => {
    const tab = await (await setUp(t)).play();
    await tab.page.setViewportSize({ width: 960, height: 700 });
    await tab.steps(25);
    assert.deepEqual(await tab.canvasBox(), { x: 0, y: 80, width: 960, height: 540 });
    // The engine scales the picture itself, as the browser would make its pixels uneven.
    assert.equal(await tab.frame.getAttribute('#canvas', 'width'), '960');
    await tab.screenshot('resized');
    await tab.page.click('#fullscreen');
    await tab.until(() => document.fullscreenElement !== null);
    await tab.steps(3);
    assert.equal((await tab.stored('settings.json')).settings.fullscreen, true);
    await tab.press('F11');
    await tab.until(() => document.fullscreenElement === null);
    assert.equal((await tab.stored('settings.json')).settings.fullscreen, false);
});

test("in another origin's frame, keys play the game and do not scroll the page", async (t) => {
    const { host, open } = await setUp(t, { viewport: { width: 800, height: 500 } });
    const other = await new Host(given('GAME')).start();
    t.after(() => other.stop());
    host.extra['store.html'] = `<body style="height: 5000px"><iframe width=640 height=360 src="${other.url}?v=1">`;
    const tab = await open('store.html');
    tab.frame = (await (await tab.page.waitForSelector('iframe')).contentFrame()) ?? assert.fail('no frame');
    await tab.reach('playing');
    await tab.page.mouse.click(600, 40);
    await tab.press('PageDown', 'End', 'ArrowDown', 'ArrowUp', 'ArrowUp', 'Space', 'ArrowLeft');
    await tab.screenshot('frame');
    assert.equal(await tab.page.evaluate(() => scrollY), 0);
    // The last button, which Up leads to, is Options and not Quit.
    assert.ok((await tab.stored('settings.json')).settings.volume < 1);
});

test('a phone starts a journey, walks and saves by touch', async (t) => {
    const phone = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
    const tab = await (await setUp(t, phone)).play();
    assert.equal((await tab.canvasBox()).height, 390);
    await tab.tap(260, 170);
    await tab.steps(500); // To the opening's first line, which waits.
    await tab.tap(618, 22);
    await tab.tap(160, 135); // Skip.
    await tab.steps(150);
    await tab.tap(305, 345); // The door.
    await tab.steps(200);
    await tab.screenshot('phone');
    await tab.tap(610, 30);
    await tab.tap(160, 252);
    await tab.tap(320, 140);
    assert.equal((await tab.stored('save-1.json')).summary.place, 'place.village');
});
