import { parentPort, workerData } from 'node:worker_threads';
import type { Absence, Competition } from '../../shared/tournaments/competition.js';
import { pairRound } from '../../shared/tournaments/rounds.js';

/** Where this module is, in the source or in the build. Started from there as a thread, it pairs one round. */
export const url = import.meta.url;

const { task } = (workerData ?? {}) as { task?: { competition: Competition; absent: Absence[] } };
if (task) parentPort?.postMessage(pairRound(task.competition, task.absent));
