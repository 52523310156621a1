import type { Balancing } from '../../engine/balance/balancing';
import { PORTIONS } from '../../engine/balance/pace';
import { type Trial, trialOf } from '../../engine/balance/playing';
import type { SurveyId } from '../../engine/balance/survey';
import type { BotLevel } from '../../engine/bots/bots';
import { errorsIn, type Problem, ProblemError } from '../../engine/core/problems';
import { type Episode, lookUpIn, type ScenarioSummary, type Setup } from '../../engine/core/ruleset';
import { BALANCINGS } from '../../engine/registry';
import type { Editor } from '../editor/editor.svelte';
import { pageCrew } from '../workers/page-crew';
import type { Dial, LabModule } from './lab-module';
import { isSlow } from './pace';
import { Party } from './party.svelte';

export type PanelId =
  'overview' | 'details' | 'heat' | 'campaign' | 'parties' | SurveyId | 'changes' | 'tuning';

/** With the strong bot. */
const SLOW_GAMES = 20;

/** What the lab is set to try, and its workers. It lasts as long as the editor, whichever section is open. */
export class Bench {
  /** For work that goes on out of sight, such as tuning. */
  readonly crew = pageCrew();
  /** For the tab on show. Stop disbands it, as leaving a slow tab does, so expect `Stopped` from any job. */
  readonly tabCrew = pageCrew();
  panel: PanelId = $state('overview');
  readonly balancing: Balancing;
  /** Those that make a difference to the scenario. */
  readonly modes: LabModule['modes'];
  seed = $state(1);
  readonly scenarios: ScenarioSummary[];
  readonly party: Party;
  /** The rules that the author can try otherwise here. */
  readonly dials: Dial[];
  /**
   * The draft as it was last checked, which follows a pause in the editing. It is the same object until something
   * in it differs. Null before the first check, and while there are obstacles.
   */
  readonly trial: Trial | null;
  /** Why the draft cannot be played. */
  readonly obstacles: Problem[];

  private chosenScenario = $state('');
  private chosenMode = $state('');
  private levels: Record<string, BotLevel> = $state({});
  private turned: Record<string, string> = $state({});
  private gamesAt: { fast: number; slow: number };

  constructor(readonly editor: Editor) {
    const { ruleset } = editor.module.game;
    this.balancing = BALANCINGS[ruleset.id];
    this.gamesAt = $state({ fast: PORTIONS[this.balancing.pace].lab, slow: SLOW_GAMES });
    const draft = $derived(editor.problems.checked ?? editor.episode);
    this.scenarios = $derived(ruleset.scenarios(draft));
    this.modes = $derived(this.modesNow());
    this.dials = $derived(editor.module.lab.dialsOf?.(draft, this.scenario, this.mode) ?? []);
    this.party = new Party(() => {
      // A campaign keeps the party of its first scenario.
      const scenario = this.panel === 'campaign' ? (this.scenarios.at(0)?.id ?? '') : this.scenario;
      return editor.module.lab.musterOf?.(draft, scenario, lookUpIn(editor.file.library)) ?? null;
    });
    const attempt = $derived(this.attempt());
    // Going through text keeps an edit that the trial does not contain from starting everything again.
    const text = $derived(JSON.stringify(attempt.trial));
    this.trial = $derived(JSON.parse(text) as Trial | null);
    this.obstacles = $derived(attempt.obstacles);
  }

  /** The id of the chosen scenario, or of the first if that is gone. */
  get scenario(): string {
    const { scenarios } = this;
    return (scenarios.find(({ id }) => id === this.chosenScenario) ?? scenarios.at(0))?.id ?? '';
  }

  set scenario(id: string) {
    this.chosenScenario = id;
    this.turned = {};
  }

  get mode(): string {
    return (this.modes.find(({ value }) => value === this.chosenMode) ?? this.modes[0]).value;
  }

  set mode(mode: string) {
    this.chosenMode = mode;
  }

  get isSlow(): boolean {
    return this.trial !== null && isSlow(this.trial);
  }

  /** Kept apart for slow bots and fast ones. */
  get games(): number {
    return this.gamesAt[this.isSlow ? 'slow' : 'fast'];
  }

  set games(games: number) {
    this.gamesAt[this.isSlow ? 'slow' : 'fast'] = games;
  }

  /** What the author has chosen, unless that is gone since. */
  settingOf({ id, options, usual }: Dial): string {
    return options.find(({ value }) => value === this.turned[id])?.value ?? usual;
  }

  turn({ id, usual }: Dial, value: string): void {
    this.turned[id] = value === usual ? '' : value;
  }

  levelOf(seat: string): BotLevel {
    return this.levels[seat] ?? 'quick';
  }

  seat(seat: string, level: BotLevel): void {
    this.levels[seat] = level;
  }

  /** Any version of the episode, played as the lab is set. Throws a ProblemError if it cannot be. */
  trialOf(episode: Episode): Trial {
    const { ruleset } = this.editor.module.game;
    const { scenario, mode, seed } = this;
    const { choices } = this.party;
    const setup: Setup = { episode: episode.id, scenario, mode, seed, ...(choices && { choices }) };
    const turned = this.dials.flatMap((dial) =>
      dial.options.filter(({ value }) => value !== dial.usual && value === this.settingOf(dial)),
    );
    if (turned.length > 0) setup.rules = Object.assign({}, ...turned.map(({ rules }) => rules));
    const lookUp = lookUpIn([episode, ...this.editor.file.library]);
    const { seats } = ruleset.createGame(setup, lookUp);
    return trialOf(setup, lookUp, Object.fromEntries(seats.map((seat) => [seat, this.levelOf(seat)])));
  }

  /** Opens the lab, from any section. */
  open(panel = this.panel): void {
    this.panel = panel;
    this.editor.place.show('/lab');
  }

  close(): void {
    this.crew.disband();
    this.tabCrew.disband();
  }

  private modesNow(): LabModule['modes'] {
    const { module, problems, file } = this.editor;
    const { all, checked } = problems;
    if (checked === null || errorsIn(all).length > 0) return module.lab.modes;
    const open = module.game.ruleset.modesOf?.(checked, this.scenario, lookUpIn([checked, ...file.library]));
    return module.lab.modes.filter(({ value }) => open?.includes(value) ?? true);
  }

  private attempt(): { trial: Trial | null; obstacles: Problem[] } {
    const { all, checked } = this.editor.problems;
    const obstacles = errorsIn(all);
    if (checked === null || obstacles.length > 0) return { trial: null, obstacles };
    try {
      return { trial: this.trialOf(checked), obstacles };
    } catch (thrown) {
      if (!(thrown instanceof ProblemError)) throw thrown;
      return { trial: null, obstacles: errorsIn(thrown.problems) };
    }
  }
}
