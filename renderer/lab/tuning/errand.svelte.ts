import { fingerprintOf, subjectOf } from '../../../engine/balance/changes';
import { Stopped } from '../../../engine/balance/crew';
import type { Ledger } from '../../../engine/balance/ledger';
import { portionsFor } from '../../../engine/balance/pace';
import type { Trial } from '../../../engine/balance/playing';
import { editText, leversOf, writeEdits } from '../../../engine/balance/tuning/edits';
import { effortFor, gamesExpected } from '../../../engine/balance/tuning/effort';
import { type Memory, memoryKey } from '../../../engine/balance/tuning/plan-player';
import { sidesToTune, type TunedSide } from '../../../engine/balance/tuning/sides';
import type { Lever } from '../../../engine/balance/tuning/tunable';
import { type Proposal, tune, type Tuning, type TuningProgress } from '../../../engine/balance/tuning/tune';
import { timeLeftText, tuningSummary } from '../../../engine/balance/tuning/tuning-text';
import { messageOf } from '../../../engine/core/problems';
import { percent } from '../../../engine/core/words';
import type { Episode } from '../../../engine/core/ruleset';
import { useEditor } from '../../editor/context';
import type { Editor } from '../../editor/editor.svelte';
import { notify } from '../../shell/messages/notices.svelte';
import { useVersions } from '../changes/versions.svelte';
import { hastened } from '../pace';
import { Allowance } from './allowance.svelte';

/** One search, as far as it has got. */
export interface Attempt extends TuningProgress {
  status: 'running' | 'stopped' | 'failed' | 'done';
  trial: Trial;
  side: TunedSide;
  target: number;
  /** A forecast of its games, and of the time that the rest of them will take. */
  expected: number;
  timeLeft?: string | null;
  tuning?: Tuning;
  failure?: string;
}

/** What would be asked of the tuner, as the tab is set. */
export interface Request {
  trial: Trial;
  sides: TunedSide[];
  side: TunedSide;
  /** All that bear on that side, allowed or not. */
  levers: Lever[];
}

/** In percent, for a game that is not between rivals. */
const USUAL_TARGET = 55;

/** What the author asks of the tuner, and what it finds. A search goes on while the author looks at other things. */
export class Errand {
  /** The id of the side to tune, unless the scenario lacks it. */
  side = $state('');
  readonly allowance = new Allowance();
  attempt: Attempt | null = $state.raw(null);

  /** In percent, by the share that is equal: a target for two sides means something else among four. */
  private targets: Record<number, number> = $state({});
  /** So a search that was stopped goes on from where it was, and another wish is answered sooner. */
  private memory: Memory = new Map();
  private run: AbortController | undefined;
  private applying: { proposal: Proposal; episode: Episode } | null = $state.raw(null);

  constructor(
    private readonly editor: Editor,
    private readonly ledger: Ledger,
  ) {}

  /** Whether the draft still plays as it did when the search began. If not, the figures no longer hold. */
  get isCurrent(): boolean {
    const { trial } = this.editor.bench;
    if (!trial || !this.attempt) return false;
    return fingerprintOf(hastened(trial)) === fingerprintOf(this.attempt.trial);
  }

  /** The proposal that Undo would take back. */
  get applied(): Proposal | undefined {
    return this.applying?.episode === this.editor.episode ? this.applying.proposal : undefined;
  }

  requestFor(asked: Trial): Request {
    const trial = hastened(asked);
    const subject = subjectOf(trial);
    const sides = sidesToTune(subject);
    const side = sides.find(({ id }) => id === this.side) ?? sides[0];
    return { trial, sides, side, levers: leversOf(subject, side.id) };
  }

  /** In percent. */
  targetOf({ equal = 0 }: TunedSide): number {
    return this.targets[equal] ?? (Math.round(100 * equal) || USUAL_TARGET);
  }

  aim({ equal = 0 }: TunedSide, target: number): void {
    this.targets[equal] = target;
  }

  /** The games that a search would take, and its time by the gauge's speed, or else by the game's usual one. */
  forecastOf({ trial, levers }: Request): { games: number; milliseconds: number } {
    const allowed = levers.filter((lever) => this.allowance.allows(lever));
    const games = gamesExpected(allowed.length, effortFor(trial.content[0]));
    const each = this.ledger.millisecondsOf(trial) ?? portionsFor(trial).milliseconds;
    return { games, milliseconds: (games * each) / this.editor.bench.crew.size };
  }

  async start(request: Request): Promise<void> {
    this.run?.abort();
    const { signal } = (this.run = new AbortController());
    const { trial, side } = request;
    const [target, expected, started] = [
      this.targetOf(side) / 100,
      this.forecastOf(request).games,
      Date.now(),
    ];
    const update = (news: Partial<Attempt>): void => {
      if (!signal.aborted) this.attempt = { ...this.attempt!, ...news };
    };
    const { bench, place } = this.editor;
    const subject = subjectOf(trial);
    const levers = request.levers.filter((lever) => this.allowance.allows(lever));

    // The gauge has most likely played the draft as it is.
    if (!this.isCurrent)
      this.memory = new Map([[memoryKey([], trial.setup.seed), this.ledger.known(trial).slice()]]);
    this.applying = null;
    this.attempt = {
      ...{ status: 'running', trial, side, target, expected },
      ...{ stage: 'Starting', games: 0, played: 0, proposals: [] },
    };
    try {
      const wish = { ...subject, bots: trial.bots, side: side.id, target, levers, memory: this.memory };
      const tuning = await tune(wish, { crew: bench.crew, signal }, (progress) => {
        update({ ...progress, timeLeft: timeLeftText(progress, expected, Date.now() - started) });
        if (!signal.aborted && !this.isCurrent) this.stop();
      });
      update({ status: 'done', tuning, proposals: tuning.proposals, games: tuning.games });
      if (place.section.id !== 'lab' || bench.panel !== 'tuning')
        notify(`Tune for me: ${tuningSummary(tuning)}`);
    } catch (thrown) {
      if (thrown instanceof Stopped) update({ status: 'stopped' });
      else update({ status: 'failed', failure: messageOf(thrown) });
    }
  }

  /** What has been confirmed so far stays. */
  stop(): void {
    this.run?.abort();
    if (this.attempt?.status === 'running') this.attempt = { ...this.attempt, status: 'stopped' };
  }

  /** As one step of undo. */
  apply(proposal: Proposal): void {
    const { editor } = this;
    this.stop();
    // An unused card may have been added or removed since, which moves the others.
    const levers = leversOf(subjectOf(editor.bench.trialOf(editor.episode)), this.attempt!.side.id);
    const edits = proposal.edits.map(({ lever, to }) => ({
      lever: levers.find(({ id }) => id === lever.id)!,
      to,
    }));
    const label = edits.length === 1 ? editText(edits[0]) : `tuning to ${percent(this.attempt!.target)}`;
    editor.edit(label, (episode) => writeEdits(episode, edits));
    this.applying = { proposal, episode: editor.episode };
  }
}

/** Call while a component inside the editor starts. */
export function useErrand(): Errand {
  const editor = useEditor();
  const { ledger } = useVersions();
  return editor.remember('errand', () => new Errand(editor, ledger));
}
