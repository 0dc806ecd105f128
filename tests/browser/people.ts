import { expect } from '@playwright/test';
import { chooseWay as chooseWayStep, signUp } from '../../cypress/journeys/steps.js';
import { freshName } from '../support/names.js';
import { drive } from './playwright-driver.js';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const mark = (page, row, column) => button(page, `Row ${row}, column ${column}: empty`).click();

export async function signedUp(page, username = freshName()) {
  await drive(page, (driver) => signUp(driver, username));
  return username;
}

export const chooseWay = (page, way, gameName) => drive(page, (driver) => chooseWayStep(driver, way, gameName));

/** Opens a table of tic-tac-toe by link, as X, and returns the link. */
export async function openTable(page, clock = '5+3') {
  await chooseWay(page, 'Invite a friend', 'Tic-tac-toe');
  await page.getByRole('radio', { name: clock, exact: true }).click();
  await page.getByRole('radio', { name: 'X', exact: true }).click();
  await button(page, 'Open the table').click();
  return page.getByLabel('Invitation link').inputValue();
}

/** The two pages of a match that is starting, with the first mover's first. */
export async function inTurnOrder(page, other) {
  await expect(page.getByText(/^(Your turn|Waiting for)/)).toBeVisible();
  return (await page.getByText('Your turn').isVisible()) ? [page, other] : [other, page];
}

export async function winAsX(x, o) {
  for (const column of [1, 2]) {
    await mark(x, 1, column);
    await mark(o, 2, column);
  }
  await mark(x, 1, 3);
}
