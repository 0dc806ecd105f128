import { PASSWORD, type Journey } from '../support/driver.js';
import { playComputer, resign, signUp } from './steps.js';

export const journeys: Journey[] = [
  {
    title: 'a visitor signs up, changes their name, logs out and logs in again',
    steps(driver, { me }) {
      signUp(driver, me);
      driver.click('link', 'Settings');
      driver.fill('Display name', 'Ада <b>Lovelace</b>');
      driver.click('button', 'Save name');
      driver.seeRole('link', 'Ада <b>Lovelace</b>');
      driver.click('button', 'Log out');
      driver.see('You are logged out.');
      driver.click('link', 'Log in');
      driver.fill('Username', ` ${me.toUpperCase()} `);
      driver.fill('Password', 'not the password');
      driver.click('button', 'Log in');
      driver.see('The username or password is wrong.');
      driver.fill('Password', PASSWORD);
      driver.click('button', 'Log in');
      driver.seeRole('link', 'Ада <b>Lovelace</b>');
    },
  },
  {
    title: 'a guest keeps their history on signing up',
    steps(driver, { me }) {
      playComputer(driver, 'Tic-tac-toe', 'X');
      driver.click('button', 'Row 2, column 2: empty');
      resign(driver);
      driver.seeRole('heading', 'You lost');
      signUp(driver, me);
      driver.click('link', me);
      driver.see('Computer (easy)');
      driver.seeRole('link', 'Review');
    },
  },
];
