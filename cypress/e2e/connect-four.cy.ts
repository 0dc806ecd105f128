import { journeys } from '../journeys/connect-four.js';
import { runJourneys } from '../support/cypress-driver.js';

runJourneys(journeys);
