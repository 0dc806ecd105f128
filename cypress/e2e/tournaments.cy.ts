import { journeys } from '../journeys/tournaments.js';
import { runJourneys } from '../support/cypress-driver.js';

runJourneys(journeys);
