export * from '../../shared/games/battleship/reading.js';
export * from '../../shared/games/chess/reading.js';
export * from '../../shared/games/connect-four/reading.js';
export * from '../../shared/games/snake/reading.js';
export * from '../../shared/games/tic-tac-toe/reading.js';
