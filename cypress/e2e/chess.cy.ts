import { journeys } from '../journeys/chess.js';
import { runJourneys } from '../support/cypress-driver.js';

runJourneys(journeys);
