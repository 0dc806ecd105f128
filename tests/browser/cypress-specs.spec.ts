import { EventEmitter } from 'node:events';
import { readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { isShowing, showsText } from '../../cypress/support/showing.js';
import { scratchFolder } from '../support/processes.js';

const require = createRequire(import.meta.url);

// This is not a run of Cypress: its own bundler builds each spec, and a page that only takes down the titles loads it.
for (const spec of readdirSync('cypress/e2e')) {
  test(`${spec} loads as Cypress bundles it, with a test for each journey`, async ({ page }) => {
    const preprocess = require('@cypress/webpack-batteries-included-preprocessor')({
      typescript: require.resolve('typescript'),
    });
    const folder = scratchFolder();
    const file = {
      filePath: path.resolve('cypress/e2e', spec),
      outputPath: path.join(folder, spec),
      shouldWatch: false,
    };
    const bundle = await preprocess(Object.assign(new EventEmitter(), file));

    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    await page.evaluate(() => {
      window.titles = [];
      window.it = (title) => window.titles.push(title);
      window.afterEach = () => undefined;
      window.Cypress = { Commands: { add() {}, addQuery() {} } };
    });
    await page.addScriptTag({ path: bundle });
    rmSync(folder, { recursive: true });
    const titles = await page.evaluate(() => window.titles);
    const { journeys } = await import(`../../cypress/journeys/${spec.replace('.cy.ts', '.js')}`);
    expect(errors).toEqual([]);
    expect(titles.length).toBeGreaterThan(0);
    expect(titles).toEqual(journeys.map(({ title }) => title));
  });
}

test("the Cypress driver sees the text that Playwright's does", async ({ page }) => {
  await page.addScriptTag({ content: `${isShowing}\n${showsText}` });
  for (const [html, seen] of [
    ['<p>It is your\n turn now</p>', true],
    ['<p>Your <b>turn</b></p>', true],
    ['<p hidden>Your turn</p><p>Your turn</p>', true],
    ['<p style="opacity: 0">Your turn</p>', true],
    ['<p>Wait <span hidden>Your turn</span></p>', false],
    ['<p>Wait <span style="visibility: hidden">Your turn</span></p>', false],
    ['<div>Wait <p style="height: 0; overflow: hidden">Your turn</p></div>', false],
    ['<details><summary>More</summary><p>Your turn</p></details>', false],
  ]) {
    await page.evaluate((content) => (document.body.innerHTML = content), html);
    const cypress = await page.evaluate(() => window.showsText(document, 'Your turn'));
    const playwright = (await page.getByText('Your turn').filter({ visible: true }).count()) > 0;
    expect({ cypress, playwright }, html).toEqual({ cypress: seen, playwright: seen });
  }
});
