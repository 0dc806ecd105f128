import { journeys } from '../journeys/battleship.js';
import { runJourneys } from '../support/cypress-driver.js';

runJourneys(journeys);
