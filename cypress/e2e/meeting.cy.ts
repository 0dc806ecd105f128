import { journeys } from '../journeys/meeting.js';
import { runJourneys } from '../support/cypress-driver.js';

runJourneys(journeys);
