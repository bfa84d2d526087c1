// What each test starts with, and Anchor Isle's menus.
import { after } from 'node:test';
import { given, Host, launch, patience, Tab } from './harness.js';

/** @import { TestContext } from 'node:test' */

const usualBrowser = await launch();
after(() => usualBrowser.close());

/**
 * A host, and a browser profile with nothing stored. Both end with the test.
 * @param {TestContext} t
 * @param {import('playwright-core').BrowserContextOptions} [options]
 */
export async function setUp(t, options = {}, folder = given('GAME'), browser = usualBrowser) {
    const host = await new Host(folder).start();
    const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
    context.setDefaultTimeout(patience);
    t.after(async () => {
        await context.close();
        host.stop();
    });
    const open = (query = '') => Tab.open(context, host.url + query);
    const play = async (query = '') => {
        const tab = await open(query);
        await tab.reach('playing');
        await tab.steps(24); // The title has faded in.
        return tab;
    };
    return { host, context, open, play };
}

/**
 * From the title with no save, through the first conversation.
 * @param {Tab} tab
 */
export async function startJourney(tab) {
    await tab.press('Enter');
    await tab.steps(500); // To the opening's first line, which waits.
    await tab.press('Escape', 'ArrowDown', 'Enter'); // Skip.
    await tab.steps(150);
}

/**
 * Saves from the pause menu, and goes back to the game.
 * @param {Tab} tab
 * @param {string[]} toSlot The keys that lead from the latest slot, or else the first, to an empty one.
 */
export async function save(tab, ...toSlot) {
    await tab.press('Escape', 'ArrowUp', 'ArrowUp', 'Enter', ...toSlot, 'Enter');
    await tab.press('Escape', 'Escape');
}
