import type { ExportOrder, PrintHistory, PrintSubject } from '../../../electron/bridge';
import { ProblemError } from '../../../engine/core/problems';
import type { Roster } from '../../../engine/core/roster';
import { type Episode, lookUpIn } from '../../../engine/core/ruleset';
import { rulesetOf } from '../../../engine/episodes';
import { componentsOf, isChosen } from '../../../engine/print/choosing';
import type { Component, Wishes } from '../../../engine/print/components';
import { COVER_PART, type PrintJob, type PrintSettings, type Selection } from '../../../engine/print/job';
import { lendersOf } from '../../../engine/print/lenders';
import { loadPrinting } from '../../games/registry';
import { notify } from '../../shell/messages/notices.svelte';
import type { PrintModule } from '../print-module';
import { Exporting } from './exporting.svelte';
import { keepingInventory } from '../kept-inventory';
import { Ticks } from './ticks.svelte';

export interface Printable {
  subject: PrintSubject;
  /** It has no errors. */
  episode: Episode;
  /** Any others that it may borrow from. */
  library: Episode[];
  /** One of the player's own, to print in place of the episode's pack. */
  roster?: Roster;
}

function componentsIn(
  { printing }: PrintModule,
  episodes: Episode[],
  scenarios: string[] | undefined,
  wishes: Wishes,
): Component[] {
  try {
    return componentsOf(printing.inventory(episodes[0], lookUpIn(episodes), scenarios ?? null, wishes));
  } catch (thrown) {
    // The plan meets the same problems, and shows them.
    if (thrown instanceof ProblemError) return [];
    throw thrown;
  }
}

/** What is to be printed of one episode, and how. */
export class Studio {
  printable: Printable;
  settings: PrintSettings;
  tab: 'layout' | 'contents' | 'calibration' = $state('layout');
  /** Narrows what the scenarios and the parts leave. */
  scope: 'all' | 'changed' | 'picked' = $state('all');
  picked: ReadonlySet<string> = $state.raw(new Set());
  printed: PrintHistory['printed'];

  readonly scenarios: Ticks;
  readonly parts: Ticks;
  readonly exporting = new Exporting();
  /** Another for each version of the episode. */
  readonly module: PrintModule;
  readonly job: PrintJob;
  /** Those of the chosen scenarios and parts. */
  readonly components: Component[];
  readonly changed: Component[];

  private constructor(module: PrintModule, printable: Printable, history: PrintHistory) {
    this.printable = $state.raw(printable);
    this.settings = $state.raw(history.settings);
    this.printed = $state.raw(history.printed);
    const { episode, subject, roster } = $derived(this.printable);
    const library = $derived(lendersOf(episode, lookUpIn(this.printable.library)));
    this.module = $derived(this.printable && keepingInventory(module));
    this.scenarios = new Ticks(() =>
      rulesetOf(episode)
        .scenarios(episode)
        .map(({ id, name }) => ({ id, label: name })),
    );
    const { parts, rosters } = module.printing;
    this.parts = new Ticks(() =>
      roster
        ? parts.filter(({ id }) => rosters?.parts.includes(id))
        : [{ id: COVER_PART, label: 'Cover and parts list' }, ...parts],
    );

    // The last scenario cannot be unticked, but an author can delete it.
    const scenarios = $derived(this.scenarios.narrowed?.length ? this.scenarios.narrowed : undefined);
    const { squares } = $derived(this.settings);
    const inventory = $derived(
      componentsIn(this.module, [episode, ...library], scenarios, { squares, roster }),
    );
    const isCalibration = $derived(this.tab === 'calibration');
    const selection: Selection = $derived({
      roster,
      scenarios,
      // A few cards need no cover.
      parts: this.parts.narrowed?.filter((id) => id !== COVER_PART || this.scope === 'all'),
      only: this.scope === 'picked' ? [...this.picked] : undefined,
      printedBefore: this.scope === 'changed' ? this.printed : undefined,
    });
    this.components = $derived(inventory.filter((each) => isChosen(each, { parts: this.parts.narrowed })));
    this.changed = $derived(
      this.components.filter((each) => isChosen(each, { printedBefore: this.printed })),
    );
    this.job = $derived({
      episode,
      library,
      settings: this.settings,
      selection,
      draft: subject.kind === 'draft' ? subject.handle : undefined,
      isCalibration,
    });
  }

  static async open(printable: Printable): Promise<Studio> {
    const { id, ruleset } = printable.episode;
    const [module, history] = await Promise.all([loadPrinting(ruleset), window.portal.readPrintHistory(id)]);
    if (history.notice) notify(history.notice, 'error');
    return new Studio(module, printable, history);
  }

  /** The change holds even if it cannot be remembered. */
  async change(changes: Partial<PrintSettings>): Promise<void> {
    this.settings = { ...this.settings, ...changes };
    const remembered = await window.portal.rememberPrintSettings(changes);
    if (!remembered.ok) notify(remembered.message, 'error', 'print-settings');
  }

  /** Learns what has been printed since, here or on the command line. */
  async catchUp(): Promise<void> {
    const { printed } = await window.portal.readPrintHistory(this.printable.episode.id);
    if (JSON.stringify(printed) !== JSON.stringify(this.printed)) this.printed = printed;
  }

  /** `changes` hold for this export alone. */
  async export(format: ExportOrder['format'], changes: Partial<PrintSettings> = {}): Promise<void> {
    const { settings, selection, isCalibration } = this.job;
    const { subject } = this.printable;
    await this.exporting.run({
      format,
      subject,
      settings: { ...settings, ...changes },
      selection,
      isCalibration,
    });
    await this.catchUp();
  }
}
