import { basename, dirname, join } from 'node:path';
import { type Checked, errorsIn, ProblemError } from '../../engine/core/problems';
import type { Episode, EpisodeLookup } from '../../engine/core/ruleset';
import { rulesetOf } from '../../engine/episodes';
import type { SaveFile } from '../../engine/generated/save';
import type { Edition, EpisodeEntry, OpenedFile, PackOffer, SaveEntry } from '../bridge';
import { findPicture, type Picture } from '../files/art';
import { episodePathOf, isPackName } from '../files/container';
import { isOwnFile } from '../files/episode-file';
import type { Findings } from '../files/findings';
import { installPack, readPack } from '../files/install';
import { Library, type Shelved } from '../files/library';
import { headingOf } from '../files/listing';
import { timeStamp } from '../files/names';
import type { Places } from '../files/places';
import { isRosterName, readRoster } from '../files/rosters';
import { isSaveName, type Saves, type StoredSave } from '../files/saves';
import type { Writer } from '../files/writer';
import { attempt } from './attempt';
import type { Caches } from './caches';
import { Handles } from './handles';

function valueOf<Value>({ value, problems }: Checked<Value>): Value {
  if (value === undefined) throw new ProblemError(errorsIn(problems).slice(0, 3));
  return value;
}

const editionOf = ({ title, version, author }: Episode): Edition => ({ title, version, author });

/** Episodes and saves as the page knows them: by handle. */
export class Catalogue {
  private readonly packHandles = new Handles();
  private readonly saveHandles = new Handles();
  private readonly openedEpisodes = new Set<string>();
  /** As last listed, so that what the page reads agrees with what it shows. */
  private listed?: Promise<Library>;

  constructor(
    private readonly places: Places,
    private readonly saves: Saves,
    private readonly writer: Writer,
    readonly episodeHandles: Handles,
    private readonly findings: Findings,
    private readonly caches: Caches,
  ) {}

  async listEpisodes(): Promise<EpisodeEntry[]> {
    const library = await this.readLibrary();
    const entries: EpisodeEntry[] = [];
    for (const shelved of library.episodes) entries.push(await this.episodeEntry(library, shelved));
    this.remember(library, entries);
    return entries;
  }

  async readEpisode(handle: unknown): Promise<Episode> {
    const path = this.episodeHandles.pathOf(handle);
    const library = await this.library();
    const shelved = library.episodes.find((episode) => episode.path === path);
    if (!shelved) throw new Error(`“${basename(path)}” is no longer in the library.`);
    return valueOf(await library.check(shelved));
  }

  async removeEpisode(handle: unknown): Promise<void> {
    const path = this.episodeHandles.pathOf(handle);
    const wasOpened = this.openedEpisodes.delete(path);
    if (dirname(path) === this.places.library)
      await this.writer.move(path, join(this.places.removed, timeStamp(), basename(path)));
    else if (!wasOpened)
      throw new Error(`“${basename(path)}” is not in the library folder, so it cannot be removed.`);
  }

  async lookUp(): Promise<EpisodeLookup> {
    return (await this.library()).lookUp;
  }

  async picture(episodeId: string, path: string): Promise<Picture> {
    const content = (await this.library()).withId(episodeId)?.content;
    return content ? findPicture(content.container, path) : { fault: 'belongs to no known episode' };
  }

  async listSaves(): Promise<SaveEntry[]> {
    return (await this.saves.list()).map((save) => this.saveEntry(save));
  }

  async readSave(handle: unknown): Promise<SaveFile> {
    return valueOf(await this.saves.read(this.saveHandles.pathOf(handle)));
  }

  async deleteSave(handle: unknown): Promise<void> {
    await this.saves.delete(this.saveHandles.pathOf(handle));
  }

  /** Only for a path that the user chose. */
  async open(chosen: string): Promise<OpenedFile> {
    if (isSaveName(chosen)) return { kind: 'save', entry: this.saveEntry(await this.saves.open(chosen)) };
    if (isRosterName(chosen)) {
      const { value, problems } = await readRoster(chosen);
      return { kind: 'roster', file: { fileName: basename(chosen), value, problems } };
    }
    if (isPackName(chosen) && dirname(chosen) !== this.places.library)
      return { kind: 'pack', offer: await attempt(() => this.offer(chosen)) };
    const path = episodePathOf(chosen);
    // Opened again, it moves to the end, and takes its id back from any opened since.
    this.openedEpisodes.delete(path);
    this.openedEpisodes.add(path);
    return { kind: 'episode', entry: await this.entryAt(path) };
  }

  async install(handle: unknown, replace: boolean): Promise<EpisodeEntry> {
    const pack = await readPack(this.packHandles.pathOf(handle));
    const folder = await installPack(
      pack,
      replace,
      await Library.read(this.places, [], this.findings),
      this.places,
      this.writer,
    );
    // An episode opened from elsewhere would go on standing in for the one just installed.
    const standIn = (await this.readLibrary()).withId(pack.episode.id);
    if (standIn?.origin === 'opened') this.openedEpisodes.delete(standIn.path);
    return this.entryAt(folder);
  }

  /** Every episode that the app knows, but for the one at a path. */
  async episodesBeside(path: string | null): Promise<Episode[]> {
    const { episodes } = await this.readLibrary();
    return episodes.flatMap((shelved) => (shelved.path === path ? [] : (shelved.content?.episode ?? [])));
  }

  /** For the next start. */
  private remember({ episodes }: Library, entries: EpisodeEntry[]): void {
    const listing = entries
      .filter(({ origin }) => origin !== 'opened')
      .map(({ handle, ...entry }) => ({ ...entry, path: this.episodeHandles.pathOf(handle) }));
    void this.caches.listing.write(listing);
    void this.caches.verdicts.write(this.findings.keepOnly(episodes));
  }

  private async offer(path: string): Promise<PackOffer> {
    const { episode } = await readPack(path);
    const holder = (await Library.read(this.places, [], this.findings)).withId(episode.id);
    const rival = holder && { ...editionOf(holder.content!.episode), isBundled: holder.origin === 'bundled' };
    return { ...editionOf(episode), handle: this.packHandles.handleFor(path), rival };
  }

  private async entryAt(path: string): Promise<EpisodeEntry> {
    const library = await this.readLibrary();
    const shelved = library.episodes.find((episode) => episode.path === path)!;
    return this.episodeEntry(library, shelved);
  }

  private readLibrary(): Promise<Library> {
    this.listed = Library.read(this.places, this.openedEpisodes, this.findings);
    return this.listed;
  }

  private library(): Promise<Library> {
    return this.listed ?? this.readLibrary();
  }

  private async episodeEntry(library: Library, shelved: Shelved): Promise<EpisodeEntry> {
    const { path, origin, draftTitle } = shelved;
    const { value: episode, problems } = await library.check(shelved);
    const editable =
      draftTitle === undefined
        ? undefined
        : { title: draftTitle || basename(path), inPlace: isOwnFile(this.places, path) };
    const entry = {
      handle: this.episodeHandles.handleFor(path),
      fileName: basename(path),
      origin,
      problems,
      editable,
    };
    if (!episode) return entry;
    return { ...entry, playable: headingOf(episode, rulesetOf(episode).scenarios(episode)) };
  }

  private saveEntry({ path, kind, value: save, problems }: StoredSave): SaveEntry {
    const entry = { handle: this.saveHandles.handleFor(path), fileName: basename(path), kind, problems };
    if (!save) return entry;
    const { summary, ruleset, setup, name, savedAt } = save;
    return { ...entry, playable: { ...summary, ruleset, episode: setup.episode, name, savedAt } };
  }
}
