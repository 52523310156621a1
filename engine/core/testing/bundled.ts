import { readdirSync, readFileSync } from 'node:fs';
import { type Episode, lookUpIn } from '../ruleset';

const CONTENT = new URL('../../../content/', import.meta.url);

export const BUNDLED: Episode[] = readdirSync(CONTENT, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => JSON.parse(readFileSync(new URL(`${name}/episode.json`, CONTENT), 'utf8')));

export const bundledLookUp = lookUpIn(BUNDLED);

/** One for each game, for tests that are costly and are about the app rather than the content. */
export const SPECIMENS = BUNDLED.filter(
  (episode) => episode === BUNDLED.find(({ ruleset }) => ruleset === episode.ruleset),
);
