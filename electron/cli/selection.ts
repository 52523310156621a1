// The flags that narrow a pack, for printing and for the picture exports alike.
import type { Command } from 'commander';
import { lookUpIn } from '../../engine/core/ruleset';
import { listOf } from '../../engine/core/words';
import { componentsOf } from '../../engine/print/choosing';
import type { Inventory, Wishes } from '../../engine/print/components';
import { COVER_PART, type Selection } from '../../engine/print/job';
import { PRINTINGS, rulesetNamed } from '../../engine/registry';
import type { Printable } from './exporting';
import { wrongUsage } from './failure';

export interface SelectionOptions {
  scenario?: string[];
  parts?: string[];
  only?: string[];
}

function commaSeparated(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((id) => id.trim())];
}

export function addSelectionOptions(command: Command): Command {
  return command
    .option('--scenario <ids>', 'only what these scenarios need, with commas between them', commaSeparated)
    .option('--parts <ids>', 'only these parts, such as champions,maps', commaSeparated)
    .option('--only <ids>', 'only these cards or pieces; “print --list” shows their ids', commaSeparated);
}

export function inventoryFor(
  { episode, library }: Printable,
  scenarios?: string[],
  wishes?: Wishes,
): Inventory {
  return PRINTINGS[episode.ruleset].inventory(
    episode,
    lookUpIn([episode, ...library]),
    scenarios ?? null,
    wishes,
  );
}

function requireKnown(noun: string, asked: string[] = [], known: string[], advice?: string): void {
  const unknown = asked.find((id) => !known.includes(id));
  if (unknown !== undefined)
    wrongUsage(`there is no ${noun} “${unknown}”. ${advice ?? `Choose from ${listOf(known)}.`}`);
}

/** Refuses an id that the episode does not have. */
export function selectionFrom(options: SelectionOptions, printable: Printable): Selection {
  const { scenario: scenarios, parts, only } = options;
  const { episode } = printable;
  const ids = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);
  requireKnown('scenario', scenarios, ids(rulesetNamed(episode.ruleset)!.scenarios(episode)));
  requireKnown('part', parts, [COVER_PART, ...ids(PRINTINGS[episode.ruleset].parts)]);
  if (only) {
    const noun = scenarios ? 'component of these scenarios called' : 'component';
    const advice = `“portal-tales print ${printable.name} --list” shows the ids.`;
    requireKnown(noun, only, ids(componentsOf(inventoryFor(printable, scenarios))), advice);
  }
  return { scenarios, parts, only };
}
