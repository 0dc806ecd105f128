export { legalActions as legalChessMoves } from './legal-actions.js';
export { colourOf, seatToMove } from './view.js';
