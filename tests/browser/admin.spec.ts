import { Api } from '../../client/sdk/index.js';
import { runPlayhall } from '../support/processes.js';
import { expect, test } from './fixtures.js';
import { button, inTurnOrder, link, signedUp, winAsX } from './people.js';

test.beforeEach(async ({ page, site }) => {
  await runPlayhall(['user', 'promote', await signedUp(page)], { cwd: site.cwd });
  await expect(link(page, 'Admin')).toBeVisible();
});

test('an admin switches off guests, sign-up and chat, and visitors are told', async ({ page, otherPage }) => {
  const flipAll = async (checked) => {
    await link(page, 'Admin').click();
    for (const name of ['Chat', 'New guests', 'Sign-up']) {
      await page.getByRole('checkbox', { name }).click();
      await expect(page.getByRole('checkbox', { name })).toBeChecked({ checked });
    }
  };
  const member = await otherPage();
  await signedUp(member);
  await flipAll(false);

  const visitor = await otherPage();
  await visitor.goto('/');
  await button(visitor, 'Play now: Chess').click();
  await expect(visitor.getByText('Guest play is switched off')).toBeVisible();
  await visitor.goto('/signup');
  await expect(visitor.getByText('Sign-up is switched off')).toBeVisible();
  await member.reload();
  await button(member, 'Invite a friend: Snake').click();
  await button(member, 'Open the table').click();
  await expect(button(member, 'Leave')).toBeVisible();
  await expect(member.getByLabel('Chat message')).toBeHidden();

  await flipAll(true);
  await member.reload();
  await expect(member.getByLabel('Chat message')).toBeVisible();
  await button(member, 'Leave').click();
});

test('an admin mutes a player, strikes their rating and resets their password', async ({ page, otherPage, site }) => {
  const other = await otherPage();
  const username = await signedUp(other);
  for (const each of [page, other]) await button(each, 'Play now: Tic-tac-toe').click();
  await winAsX(...(await inTurnOrder(page, other)));
  await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();

  await link(page, 'Admin').click();
  await page.getByLabel('Find a user').fill(username);
  await button(page, 'Mute').click();
  await expect(button(page, 'Unmute')).toBeVisible();
  await other.getByLabel('Chat message').fill('Hello?');
  await other.keyboard.press('Enter');
  await expect(other.getByText(/muted/)).toBeVisible();

  await button(page, 'Reset password').click();
  await button(page, 'Yes, reset it').click();
  const password = await page.getByLabel(/New password/).inputValue();
  await expect(other.getByText('You are logged out.')).toBeVisible();
  expect((await new Api(site.url).logIn({ username, password })).user).toMatchObject({ username, muted: true });

  await page.goto('/leaderboards/tic-tac-toe');
  await button(page, `Strike ${username}'s entry`).click();
  await button(page, 'Yes, strike it').click();
  await expect(page.getByRole('row', { name: username })).toHaveCount(0);
});
