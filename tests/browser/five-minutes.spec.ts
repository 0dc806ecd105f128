import { rmSync } from 'node:fs';
import { connect } from '../../client/sdk/index.js';
import { PASSWORD } from '../../cypress/support/driver.js';
import { logInAs } from '../support/club.js';
import { serveProcess } from '../support/processes.js';
import { expect, test } from './fixtures.js';
import { button, heading, link } from './people.js';
import { drive } from './playwright-driver.js';

const FIRST = ['Amira', 'Ben', 'Chloé', 'Dev', 'Elif', 'Finn'];
const LAST = ['Okafor', 'Müller', 'Nowak', 'Tanaka', 'Walsh'];
const ROSTER = [
  'Year 7, autumn term',
  '',
  'Surname;Forename;Class;Date of birth',
  ...LAST.flatMap((last) => FIRST.map((first) => `${last};${first};7B;2014-03-01`)),
].join('\r\n');

test('a teacher goes from a new server to a class of 30 playing round 1, all in the browser', async ({
  page,
  otherPage,
}) => {
  const server = await serveProcess({ RATE_LIMITS: 'on' });
  const connections = [];
  const [pupil, wall] = [await otherPage({ viewport: { width: 360, height: 640 } }), await otherPage()];
  try {
    const [, firstRun] = await server.printed(/ {2}(http\S+\/setup#\S+)\n/);
    const address = server.url.replace('127.0.0.1', 'club.test');
    await drive(page, (driver) => {
      driver.visit(firstRun.replace(server.url, address));
      driver.see('Others cannot connect yet');
      driver.fill("The club's name", 'Hill School Chess Club');
      driver.click('radio', 'Members only');
      driver.fill('Username', 'teacher');
      driver.fill('Password', PASSWORD);
      driver.click('button', 'Open the club');
      driver.click('link', 'Add people');
      driver.upload('Roster file', { name: 'year-7.csv', text: ROSTER });
      driver.see('Ignored, and not sent to the server: Date of birth.');
      driver.click('button', 'Add 30 people');
      driver.seeRole('heading', '30 cards');
    });
    const printed = await page.getByRole('list', { name: 'Cards' }).getByRole('definition').allTextContents();
    const [card, ...others] = Array.from({ length: 30 }, (_, at) => ({
      username: printed[3 * at + 1],
      password: printed[3 * at + 2],
    }));
    expect([`http://${printed[0]}`, card.username]).toEqual([address, 'amira-okafor']);

    await drive(pupil, (driver) => {
      driver.visit(address);
      driver.seeRole('heading', 'Members only');
      driver.fill('Username', card.username);
      driver.fill('Password', card.password);
      driver.click('button', 'Log in');
      driver.seeRole('link', 'Amira Okafor');
    });
    for (const { token } of await Promise.all(others.map((each) => logInAs(server.url, each))))
      connections.push(connect(server.url, { token }));

    await button(page, 'Done').click();
    await button(page, 'Yes, put them away').click();
    await button(page, 'Make a link for the wall').click();
    await wall.goto(await page.getByLabel("The wall's link").inputValue());
    await link(page, 'Start a tournament').click();
    for (const step of ['Create the tournament', 'Pair round 1', 'Publish round 1']) await button(page, step).click();

    await expect(heading(page, 'Round 1')).toBeVisible();
    await expect(pupil.getByRole('group', { name: 'Match actions' })).toBeVisible();
    await expect.poll(() => connections.filter(({ current }) => current?.tournament).length).toBe(29);
    await expect(wall.getByText('Hill School Chess Club').first()).toBeVisible();
    await expect(wall.getByText(/Round 1/).first()).toBeVisible();
  } finally {
    for (const each of connections) each.close();
    await Promise.all([page, pupil, wall].map((each) => each.goto('about:blank')));
    await server.signal('SIGKILL');
    rmSync(server.cwd, { recursive: true });
  }
});
