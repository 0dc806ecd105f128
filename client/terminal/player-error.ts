/** Something the person at the terminal can mend. It is printed as one line, and the program exits with 1. */
export class PlayerError extends Error {}
