import type { EpisodeEntry } from '../../../electron/bridge';
import { bundledFigureOf } from '../../../engine/balance/difficulty/bundled';
import type { Measurement } from '../../../engine/balance/difficulty/grades';
import type { Episode } from '../../../engine/core/ruleset';
import { arrival } from '../arrival.svelte';

/** Undefined if it would have to be measured. */
export function knownFigureOf({ origin, playable }: EpisodeEntry): Measurement | undefined {
  return origin === 'bundled' ? bundledFigureOf(playable!.id) : undefined;
}

function winRateOf(entry: EpisodeEntry): number {
  const figure = knownFigureOf(entry);
  return figure && 'wins' in figure ? figure.wins / figure.games : -1;
}

/** The playable episodes of one listing of the library. */
export class Shelf {
  /** The bundled ones from the gentlest, and then the user's, which keep their places as they are measured. */
  readonly entries: readonly EpisodeEntry[];
  private contents?: Promise<Episode[]>;

  constructor(listed: readonly EpisodeEntry[]) {
    this.entries = listed.filter(({ playable }) => playable).sort((a, b) => winRateOf(b) - winRateOf(a));
  }

  /** An entry's episode, and then the others, which it may borrow from. Each is read once for all the tiles. */
  async read({ playable }: EpisodeEntry): Promise<Episode[]> {
    const episodes = await (this.contents ??= this.readAll());
    const own = episodes.find(({ id }) => id === playable?.id);
    if (!own) throw new Error('The episode could not be read.');
    return [own, ...episodes.filter((episode) => episode !== own)];
  }

  private async readAll(): Promise<Episode[]> {
    await arrival;
    const results = await Promise.all(this.entries.map(({ handle }) => window.portal.readEpisode(handle)));
    return results.flatMap((read) => (read.ok ? read.value : []));
  }
}
