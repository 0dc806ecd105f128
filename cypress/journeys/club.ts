import { PASSWORD, type Driver, type Journey } from '../support/driver.js';

const CLUB = 'Hill School Chess Club';
const FIRST = ['Amira', 'Ben', 'Chloé', 'Dev', 'Elif', 'Finn'];
const LAST = ['Okafor', 'Müller', 'Nowak', 'Tanaka', 'Walsh'];
const ROSTER = [
  'Year 7, autumn term',
  '',
  'Surname;Forename;Class;Date of birth',
  ...LAST.flatMap((last) => FIRST.map((first) => `${last};${first};7B;2014-03-01`)),
].join('\r\n');

function openClub(driver: Driver): void {
  driver.opponent({ do: 'start-site' }, (firstRunLink) => driver.visit(firstRunLink));
  driver.see('Others cannot connect yet');
  driver.fill("The club's name", CLUB);
  driver.click('radio', 'Members only');
  driver.fill('Username', 'teacher');
  driver.fill('Password', PASSWORD);
  driver.click('button', 'Open the club');
}

function addClass(driver: Driver): void {
  driver.click('link', 'Add people');
  driver.upload('Roster file', { name: 'year-7.csv', text: ROSTER });
  driver.see('Ignored, and not sent to the server: Date of birth.');
  driver.click('button', 'Add 30 people');
  driver.seeRole('heading', '30 cards');
}

function startRoundOne(driver: Driver): void {
  driver.click('link', 'Start a tournament');
  for (const step of ['Create the tournament', 'Pair round 1', 'Publish round 1']) driver.click('button', step);
  driver.seeRole('heading', 'Round 1');
}

export const journeys: Journey[] = [
  {
    title: 'a teacher goes from a new server to a class of 30 playing round 1, all in the browser',
    steps(driver) {
      openClub(driver);
      addClass(driver);
      // A card has three lines: the address, the username and the password. The first card stays with this browser.
      driver.read('definition', ([address = '', , password = '', ...lines]) => {
        const cards = Array.from({ length: lines.length / 3 }, (_, card) => ({
          username: lines[3 * card + 1] ?? '',
          password: lines[3 * card + 2] ?? '',
        }));
        driver.opponent({ do: 'log-class-in', cards });
        driver.click('button', 'Done');
        driver.click('button', 'Yes, put them away');
        driver.click('button', 'Make a link for the wall');
        driver.readField("The wall's link", (wallLink) => {
          startRoundOne(driver);
          driver.click('link', 'Settings');
          driver.click('button', 'Log out');
          driver.seeRole('heading', 'Members only');
          driver.visit(wallLink);
        });
        driver.see(CLUB);
        driver.see(/Round 1/);

        driver.visit(`http://${address}`);
        driver.fill('Username', 'amira-okafor');
        driver.fill('Password', password);
        driver.click('button', 'Log in');
        driver.seeRole('link', 'Amira Okafor');
        driver.seeRole('group', 'Match actions');
        driver.opponent({ do: 'see-class-playing', count: 29 });
      });
    },
  },
];
