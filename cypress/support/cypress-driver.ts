import '@testing-library/cypress/add-commands';
import { newCast, type Driver, type Journey } from './driver.js';

const driver: Driver = {
  visit: (path) => void cy.visit(path),
  reload: () => void cy.reload(),
  click: (role, name) =>
    void cy.findAllByRole(role, { name }).first().should('not.have.attr', 'aria-disabled', 'true').click(),
  clickAt(role, name, x, y) {
    cy.findByRole(role, { name }).then((element) =>
      cy.wrap(element).click((element.outerWidth() ?? 0) * x, (element.outerHeight() ?? 0) * y),
    );
  },
  fill(label, text) {
    cy.findByLabelText(label).clear();
    cy.findByLabelText(label).type(text, { parseSpecialCharSequences: false, delay: 0 });
  },
  press: (key) => void cy.press(key),
  upload(label, { name, text }) {
    cy.findByLabelText(label).selectFile({ contents: Cypress.Buffer.from(text), fileName: name }, { force: true });
  },
  see: (text) => void cy.contains(':visible', text),
  seeRole: (role, name) => void cy.findAllByRole(role, { name }).should('exist'),
  opponent: (task) => void cy.task('opponent', task),
};

/** Turns journeys into Cypress tests. */
export function runJourneys(journeys: Journey[]): void {
  afterEach(() => driver.opponent({ do: 'leave' }));
  for (const journey of journeys) it(journey.title, () => journey.steps(driver, newCast()));
}
