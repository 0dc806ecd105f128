import { journeys } from '../journeys/tic-tac-toe.js';
import { runJourneys } from '../support/cypress-driver.js';

runJourneys(journeys);
