import { journeys } from '../journeys/snake.js';
import { runJourneys } from '../support/cypress-driver.js';

runJourneys(journeys);
