// A thread that plays one batch of a simulation, and sends back its tally.
import { parentPort, workerData } from 'node:worker_threads';
import { type Batch, simulate } from '../../engine/balance/simulate';
import { type Episode, lookUpIn, type Setup } from '../../engine/core/ruleset';
import { rulesetOf } from '../../engine/episodes';

export interface Assignment {
  content: Episode[];
  setup: Setup;
  batch: Batch;
}

const { content, setup, batch } = workerData as Assignment;
const game = rulesetOf(content[0]).createGame(setup, lookUpIn(content));
parentPort!.postMessage(simulate(game, batch));
