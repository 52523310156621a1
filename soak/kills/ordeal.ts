import assert from 'node:assert/strict';
import { mkdirSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { writeFiles, zipOf } from '../../electron/files/testing/samples';
import { Random } from '../../engine/core/random';
import { type Chore, choresIn, packed } from './chores';
import { bulkOf, episodeOf, nameOf, rosterOf, saveOf } from './editions';
import { Killed, Victim } from './victim';

/** The others come during a numbered operation on the disk, where the clock would seldom find one. */
const ONE_BY_THE_CLOCK_IN = 4;
const MOST_MICROSECONDS = 600;

export interface Verdict {
  chore: string;
  /** It left something half made on the disk. */
  wasInsideWrite: boolean;
  /** Of the version that was on its way. */
  left: 'old' | 'new';
}

/** One home and one folder of documents, which live through kill after kill. Needs a display. */
export class Ordeal {
  private readonly home: string;
  private readonly documents: string;
  private readonly temporary: string;
  private readonly chores: Chore[];
  private readonly versions = new Map<Chore, number>();
  private app: Victim | undefined;

  /** A careless app writes over its files in place, which shows that the ordeal can fail. */
  constructor(
    folder: string,
    private readonly isCareless = false,
  ) {
    [this.home, this.documents, this.temporary] = ['home', 'documents', 'tmp'].map((name) =>
      join(folder, name),
    );
    this.chores = choresIn(this.home, this.documents);
    mkdirSync(this.temporary);
    writeFiles(join(this.home, 'library/gift'), packed('gift', 0));
    writeFiles(join(this.documents, 'tale'), packed('tale', 0));
    writeFiles(this.home, {
      'settings.json': { format: 1, players: [nameOf(0)] },
      'autosaves/game-1.ptsave': saveOf(0),
      'rosters/mine.ptroster': rosterOf(0),
      'recovery/draft/recovery.json': {
        format: 1,
        keptAt: '2026-01-01',
        file: null,
        origins: [],
        episode: episodeOf('draft', 0),
      },
    });
    writeFiles(this.documents, {
      'game.ptsave': saveOf(0),
      'shared.ptroster': rosterOf(0),
      'tale.ptpack': zipOf(packed('tale', 0)),
      'cards.csv': bulkOf(0),
    });
  }

  /** Kills the app at the moment that this number seeds, starts it again, and throws if anything was lost. */
  async kill(number: number): Promise<Verdict> {
    const rota = this.chores.flatMap((chore) => Array<Chore>(chore.share).fill(chore));
    const chore = rota[number % rota.length];
    const app = (this.app ??= await this.start());
    const confirmed = await this.workUntilKilled(app, chore, Random.seeded(number));
    const halfMade = this.leftovers().filter((path) => basename(path).startsWith('.'));
    requireNoPile(halfMade);
    const wasInsideWrite = halfMade.some(
      (path) => makerOf(path) === app.pid || path.includes('.installing-'),
    );

    this.app = await this.start();
    const version = await chore.read().catch((cause) => {
      throw new Error(`${chore.name}: the file is torn. ${cause}`, { cause });
    });
    assert(
      [confirmed, confirmed + 1].includes(version),
      `${chore.name}: version ${confirmed} was saved, and ${version} is there.`,
    );
    this.versions.set(chore, version);
    await this.requireOthersUntouched(chore);
    return { chore: chore.name, wasInsideWrite, left: version === confirmed ? 'old' : 'new' };
  }

  /** Has each chore that was interrupted done once in peace, after which nothing half made may remain. */
  async recover(): Promise<void> {
    for (const [chore, version] of this.versions) {
      const write = await chore.begin(this.app!);
      await write(version + 1);
      assert.equal(await chore.read(), version + 1, chore.name);
    }
    assert.deepEqual(
      this.leftovers().filter((path) => !path.includes(`-${this.app!.pid}-`)),
      [],
      'Leftovers remain.',
    );
  }

  async end(): Promise<void> {
    await this.app?.kill();
  }

  /** Gives the last version that the app said it had written. */
  private async workUntilKilled(app: Victim, chore: Chore, random: Random): Promise<number> {
    let confirmed = this.versions.get(chore) ?? 0;
    const write = await chore.begin(app);
    const { steps, milliseconds } = chore.span;
    if (random.below(ONE_BY_THE_CLOCK_IN) === 0) setTimeout(() => app.kill(), random.below(milliseconds));
    else await app.doom(1 + random.below(steps), random.below(MOST_MICROSECONDS), this.isCareless);
    try {
      for (; ; confirmed++) await write(confirmed + 1);
    } catch (thrown) {
      if (thrown instanceof Killed) return confirmed;
      throw thrown;
    }
  }

  private async start(): Promise<Victim> {
    const app = await Victim.start(this.home, this.temporary);
    // As the page does when it opens.
    await app.call('listWorkshop');
    return app;
  }

  private async requireOthersUntouched(killed: Chore): Promise<void> {
    for (const chore of this.chores.filter((each) => each !== killed))
      assert.equal(await chore.read(), this.versions.get(chore) ?? 0, `${chore.name} has changed.`);
  }

  /** Hidden files and folders, and the folders of drafts that had nothing unsaved. */
  private leftovers(): string[] {
    const drafts = join(this.home, 'recovery');
    const within = (folder: string): string[] =>
      readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.name.startsWith('.')) return path;
        const inner = entry.isDirectory() && entry.name !== 'chromium' ? within(path) : [];
        return folder === drafts && entry.name !== 'draft' ? [path, ...inner] : inner;
      });
    return [this.home, this.documents].flatMap(within);
  }
}

const makerOf = (path: string): number => Number(/-(\d+)-[0-9a-f]{8}\.tmp$/.exec(path)?.[1]);

/** Whoever writes in a folder first clears it, so it never holds the leavings of two. */
function requireNoPile(paths: string[]): void {
  const makers = new Map<string, number>();
  for (const path of paths.filter(makerOf)) {
    assert.equal(
      makers.get(dirname(path)) ?? makerOf(path),
      makerOf(path),
      `Leftovers pile up beside ${path}.`,
    );
    makers.set(dirname(path), makerOf(path));
  }
}
