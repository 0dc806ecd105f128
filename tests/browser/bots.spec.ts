import { readdirSync } from 'node:fs';
import path from 'node:path';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freshName } from '../support/names.js';
import { scratchFolder } from '../support/processes.js';
import { expect, inspect, test } from './fixtures.js';
import { button, link, signedUp } from './people.js';

test('a newcomer goes from nothing to a playing bot with what the Bots page gives', async ({ page, site }) => {
  const cwd = scratchFolder();
  const copied = async (label) =>
    (await page.getByLabel(label).inputValue()).replace('club.test', new URL(site.url).hostname);
  const terminal = (line) => spawn('/bin/sh', ['-c', line], { cwd, stdio: 'ignore', detached: true });
  await signedUp(page);
  await page.goto('/bots');
  await page.getByRole('radio', { name: 'macOS or Linux' }).click();
  for (const name of ['starter.py', 'playhall.mjs']) {
    const [download] = await Promise.all([page.waitForEvent('download'), link(page, name).click()]);
    await download.saveAs(path.join(cwd, download.suggestedFilename()));
  }
  const sparring = terminal(`${await copied('Run this in that folder')} --timeout 30 --save matches`);
  expect(await once(sparring, 'exit')).toEqual([0, null]);

  const username = freshName();
  await page.getByLabel('A new bot’s username').fill(username);
  await button(page, 'Create the bot').click();
  await expect(page.getByText('Not running')).toBeVisible();
  const bot = terminal(await copied(`Run this to start ${username}`));
  try {
    await inspect(page, 'bots');
    await button(page, `Play Tic-tac-toe against ${username}`).click();
    await expect(page.getByText('Your turn').first()).toBeVisible();
    await page
      .getByRole('button', { name: /: empty$/ })
      .first()
      .click();
    await expect(page.getByRole('button', { name: /: O/ }).first()).toBeVisible();
    await button(page, 'Resign').click();
    await button(page, 'Yes, resign').click();
    await expect(button(page, 'Rematch')).toBeVisible();
  } finally {
    process.kill(-bot.pid, 'SIGTERM');
  }

  await page.goto('/review');
  await page
    .locator('input[type=file]')
    .setInputFiles(path.join(cwd, 'matches', readdirSync(path.join(cwd, 'matches'))[0]));
  await expect(page.getByText('python3 starter.py').first()).toBeVisible();
  await expect(button(page, 'Next move')).toBeVisible();
});
