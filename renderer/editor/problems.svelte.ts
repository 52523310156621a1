import { untrack } from 'svelte';
import { type Problem, warning } from '../../engine/core/problems';
import { type Episode, lookUpIn } from '../../engine/core/ruleset';
import { draftProblems } from '../../engine/editing/drafts';
import { isWithin } from '../../engine/editing/pointers';
import { picturesOf } from '../../engine/editing/things';
import type { Editor } from './editor.svelte';

/** Checking waits for a pause in the typing or painting. */
const PAUSE_MS = 200;

/** What is wrong with the draft, kept up to date as it changes. */
export class Problems {
  /** Errors first. */
  readonly all: Problem[];
  isListOpen = $state(false);
  /** False from an edit until it has been checked. */
  isCurrent = $state(false);
  /** The version of the episode that `all` speaks of. */
  checked: Episode | null = $state.raw(null);

  private found: Problem[] = $state.raw([]);
  private reported: Record<string, Problem[]> = $state.raw({});
  private artFaults = new Map<string, string | null>();

  constructor(private readonly editor: Editor) {
    this.all = $derived(
      [...this.found, ...editor.file.notes, ...Object.values(this.reported).flat()].sort(
        (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'),
      ),
    );
  }

  /** Call while a component starts. */
  watch(): void {
    $effect(() => {
      void [this.editor.episode, this.editor.file.library];
      this.isCurrent = false;
      const timer = setTimeout(() => this.check(), PAUSE_MS);
      return () => clearTimeout(timer);
    });
  }

  at(path: string): Problem | undefined {
    return this.all.find((problem) => problem.path === path);
  }

  within(path: string): Problem[] {
    return this.all.filter((problem) => isWithin(problem.path, path));
  }

  /** Replaces the problems that `source` found before. */
  report(source: string, problems: Problem[]): void {
    this.reported = { ...untrack(() => this.reported), [source]: problems };
  }

  show({ code, path, cell }: Problem): Promise<void> {
    // No form has an unknown field, so the first section lists them all.
    return this.editor.place.goTo(code === 'unknown-field' ? '/unknown-fields' : path, cell);
  }

  /** For when files may have changed behind the app's back. */
  recheckPictures(): void {
    this.artFaults = new Map();
    void this.check();
  }

  async check(): Promise<Problem[]> {
    const { authoring, episode, file } = this.editor;
    const { artFaults } = this;
    const unknown = picturesOf(authoring, episode).filter((path) => !artFaults.has(path));
    if (unknown.length > 0)
      (await file.pictureFaults(unknown)).forEach((fault, index) => artFaults.set(unknown[index], fault));
    const context = {
      lookUp: lookUpIn([episode, ...file.library]),
      artFault: (path: string) => artFaults.get(path) ?? null,
    };
    const found = [...draftProblems(authoring, episode, context), ...idClash(episode, file.library)];
    if (episode === this.editor.episode) [this.found, this.checked, this.isCurrent] = [found, episode, true];
    return found;
  }
}

function idClash({ id }: Episode, library: Episode[]): Problem[] {
  const rival = library.find((other) => other.id === id);
  if (!rival) return [];
  return [
    warning(
      'duplicate-id',
      '/id',
      `“${rival.title}” in your library has the same id, so only one of the two can be played from there. Change this one’s id.`,
    ),
  ];
}
