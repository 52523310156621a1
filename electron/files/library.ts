import { existsSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { type Checked, error } from '../../engine/core/problems';
import type { Episode, EpisodeLookup } from '../../engine/core/ruleset';
import type { EpisodeEntry } from '../bridge';
import { isPackName } from './container';
import { pathsIn } from './disk';
import type { Draft } from './episodes';
import { problemsFrom } from './failures';
import { Findings } from './findings';
import type { Places } from './places';

export interface Shelved extends Draft {
  origin: EpisodeEntry['origin'];
}

/** People also keep notes and pictures beside their episodes. What cannot be told is tried, and so reported. */
function mayBeEpisode(path: string): boolean {
  if (isPackName(path) || extname(path).toLowerCase() === '.json') return true;
  try {
    // The pictures of episodes that are single JSON files lie in one such folder beside them.
    return (
      statSync(path).isDirectory() && (basename(path) !== 'art' || existsSync(join(path, 'episode.json')))
    );
  } catch {
    return true;
  }
}

async function readShelf(folder: string, origin: Shelved['origin'], findings: Findings): Promise<Shelved[]> {
  try {
    const shelf: Shelved[] = [];
    for (const path of (await pathsIn(folder)).filter(mayBeEpisode)) {
      shelf.push({ ...(await findings.read(path)), origin });
    }
    return shelf;
  } catch (thrown) {
    return [{ path: folder, origin, problems: problemsFrom(thrown) }];
  }
}

/** All the episodes that the app knows, as they were on the disk at one moment. */
export class Library {
  private readonly holders = new Map<string, Shelved>();

  /** An id belongs to the last episode opened with it, and else to the first on the shelves. */
  private constructor(
    readonly episodes: readonly Shelved[],
    private readonly findings: Findings,
  ) {
    for (const shelved of episodes) {
      const id = shelved.content?.episode.id;
      if (id && (shelved.origin === 'opened' || !this.holders.has(id))) this.holders.set(id, shelved);
    }
  }

  /** `opened` are the paths of episodes that the user chose, wherever they lie. Libraries that share their `findings` share the work. */
  static async read(
    places: Places,
    opened: Iterable<string> = [],
    findings = new Findings(),
  ): Promise<Library> {
    const episodes = [
      ...(await readShelf(places.bundled, 'bundled', findings)),
      ...(await readShelf(places.library, 'library', findings)),
    ];
    for (const path of opened) {
      if (episodes.some((shelved) => shelved.path === path)) continue;
      episodes.push({ ...(await findings.read(path)), origin: 'opened' });
    }
    return new Library(episodes, findings);
  }

  withId(id: string): Shelved | undefined {
    return this.holders.get(id);
  }

  readonly lookUp: EpisodeLookup = (id) => this.withId(id)?.content?.episode;

  async check(shelved: Shelved): Promise<Checked<Episode>> {
    const id = shelved.content?.episode.id;
    const holder = id && this.withId(id);
    if (!holder || holder === shelved) return this.findings.check(shelved, this.lookUp);
    const name = `“${basename(holder.path)}”`;
    const message = {
      bundled: `An episode that comes with the app already has the id “${id}”. Give this one another.`,
      library: `${name} in the library already has the id “${id}”. Remove one of the two, or change its id.`,
      opened: `${name} has the same id, “${id}”, and stands in for this episode until the app is closed.`,
    }[holder.origin];
    return { problems: [...shelved.problems, error('duplicate-id', '/id', message)] };
  }
}
