import type { Bridge } from '../../electron/bridge';
import { FORMAT } from '../../engine/core/limits';
import type { Episode, Setup } from '../../engine/core/ruleset';
import type { Session } from '../../engine/core/session';
import type { SaveFile } from '../../engine/generated/save';
import type { GameModule } from '../games/game-module';
import type { Hold } from '../shell/leaving.svelte';
import { notify, withdraw } from '../shell/messages/notices.svelte';
import { ask } from '../shell/messages/questions.svelte';

/** What stays the same from one save of a game to the next. */
export interface Identity {
  id: string;
  setup: Setup;
  content: Episode[];
  /** Of an author's draft. It leaves no autosave in the library. */
  isPlaytest?: boolean;
  /** Of a tutorial, which leaves none either. */
  isLesson?: boolean;
}

/** How a game is played, which people may change at any time. */
export type Ways = Pick<SaveFile, 'ownDice' | 'bots' | 'orders'>;

/** Standing orders, by keys of the game's own. A question without one is asked. */
export type Orders = NonNullable<SaveFile['orders']>;

/** Writes one game to disk, and tells the player when that fails. */
export class Saver implements Hold {
  /** Of the latest autosave, if there has been one. */
  private failed: boolean | undefined = $state();
  /** The autosave under way. */
  private latest: Promise<unknown> | null = $state.raw(null);

  constructor(
    private readonly module: GameModule,
    private readonly identity: Identity,
    private readonly session: Session,
    private readonly ways: () => Ways & Pick<SaveFile, 'timeSpent'>,
  ) {}

  get isSaving(): boolean {
    return this.latest !== null;
  }

  /** Says whether it was saved. */
  async saveAs(): Promise<boolean> {
    const save = this.file();
    const saved = await window.portal.saveAs(save, `${save.summary.scenario} (${save.summary.status})`);
    if (!saved.ok) notify(`${saved.message} Your game is still here: choose another place.`, 'error', 'save');
    else if (saved.value !== null) notify(`Saved as “${saved.value}”.`, 'info', 'save');
    return saved.ok && saved.value !== null;
  }

  /** With `after` it waits for that, and counts as under way meanwhile. */
  async autosave(after?: Promise<void>): Promise<void> {
    if (this.identity.isPlaytest || this.identity.isLesson) return;
    const asked = after?.then(() => this.write()) ?? this.write();
    this.latest = asked;
    const saved = await asked;
    if (this.latest === asked) this.latest = null;
    if (!saved.ok && !this.failed)
      notify(
        `This game is not being saved. ${saved.message} You can play on, and use “Save as” to keep it elsewhere.`,
        'error',
        'autosave',
      );
    if (saved.ok && this.failed) notify('This game is being saved again.', 'info', 'autosave');
    // The game before may have left its warning.
    if (saved.ok && this.failed === undefined) withdraw('autosave');
    this.failed = !saved.ok;
  }

  isAtRisk(): boolean {
    return this.failed === true;
  }

  async mayDrop(): Promise<boolean> {
    await this.autosave();
    if (!this.failed) return true;
    const answer = await ask({
      title: 'This game is not saved',
      paragraphs: ['Its latest moves could not be saved in the usual place. You can save it somewhere else.'],
      answers: [
        { value: 'discard', label: 'Don’t save', tone: 'danger' },
        { value: 'save', label: 'Save as…', tone: 'primary' },
      ],
    });
    const mayLeave = answer === 'discard' || (answer === 'save' && (await this.saveAs()));
    if (mayLeave) withdraw('autosave');
    return mayLeave;
  }

  /** The content is most of a save and never changes, so it is left out once it has arrived. */
  private write(): ReturnType<Bridge['autosave']> {
    const save = { ...this.file(), ...(this.failed === false && { content: undefined }) };
    return window.portal.autosave(JSON.stringify(save));
  }

  private file(): SaveFile {
    const { module, session } = this;
    const { id, setup, content } = this.identity;
    const save = {
      format: FORMAT,
      ruleset: module.ruleset.id,
      savedAt: new Date().toISOString(),
      summary: module.summarise(session.game, session.state),
      id,
      setup,
      content,
      ...this.ways(),
      stateVersion: module.ruleset.stateVersion,
      ...session.record,
    };
    return save as unknown as SaveFile;
  }
}
