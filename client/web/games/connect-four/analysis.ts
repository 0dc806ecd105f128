import { defineGameAnalysis } from '../../analysis/analysis.js';
import { gridMarks } from '../../analysis/grid-marks.js';
import game from './game.js';

export default defineGameAnalysis({ rules: game.rules, ...gridMarks });
