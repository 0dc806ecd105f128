import { journeys } from '../journeys/club.js';
import { runJourneys } from '../support/cypress-driver.js';

runJourneys(journeys);
