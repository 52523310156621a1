// Mutated inputs for each reader that we wrote.
import { READERS } from './readers/series';
import { runSeries } from './support/run-series';

await runSeries(READERS, 20);
