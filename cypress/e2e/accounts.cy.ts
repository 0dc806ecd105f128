import { journeys } from '../journeys/accounts.js';
import { runJourneys } from '../support/cypress-driver.js';

runJourneys(journeys);
