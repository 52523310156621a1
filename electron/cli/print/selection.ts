// The flags that narrow a pack, for printing and for the picture exports alike.
import { type Command, Option } from 'commander';
import { ProblemError } from '../../../engine/core/problems';
import type { Roster } from '../../../engine/core/roster';
import { lookUpIn } from '../../../engine/core/ruleset';
import { listOf } from '../../../engine/core/words';
import { componentsOf } from '../../../engine/print/choosing';
import type { Inventory, Wishes } from '../../../engine/print/components';
import { COVER_PART, type Selection } from '../../../engine/print/job';
import { rosterFor } from '../../../engine/print/rosters';
import { PRINTINGS, rulesetNamed } from '../../../engine/registry';
import type { Printable } from './exporting';
import { wrongUsage } from '../failure';
import { readNamedRoster, refuseInput } from '../named-episode';

export interface SelectionOptions {
  scenario?: string[];
  parts?: string[];
  only?: string[];
  roster?: string;
}

function commaSeparated(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((id) => id.trim())];
}

export function addSelectionOptions(command: Command): Command {
  return command
    .option('--scenario <ids>', 'only what these scenarios need, with commas between them', commaSeparated)
    .option('--parts <ids>', 'only these parts, such as champions,maps', commaSeparated)
    .option('--only <ids>', 'only these cards or pieces; “print --list” shows their ids', commaSeparated)
    .addOption(
      new Option('--roster <file>', 'only a player’s own battlegroup, from its .ptroster file').conflicts(
        'scenario',
      ),
    );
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

/** Its problems are told against its own file. */
async function rosterIn(file: string, printable: Printable): Promise<Roster> {
  const value = await readNamedRoster(file);
  try {
    const roster = rosterFor(printable.episode, value);
    inventoryFor(printable, undefined, { roster });
    return roster;
  } catch (thrown) {
    if (thrown instanceof ProblemError) refuseInput(file, thrown.problems);
    throw thrown;
  }
}

/** Refuses an id that the episode does not have. */
export async function selectionFrom(options: SelectionOptions, printable: Printable): Promise<Selection> {
  const { scenario: scenarios, parts, only } = options;
  const { episode } = printable;
  const roster = options.roster === undefined ? undefined : await rosterIn(options.roster, printable);
  const ids = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);
  requireKnown('scenario', scenarios, ids(rulesetNamed(episode.ruleset)!.scenarios(episode)));
  requireKnown('part', parts, [COVER_PART, ...ids(PRINTINGS[episode.ruleset].parts)]);
  if (only) {
    const noun = scenarios ? 'component of these scenarios called' : 'component';
    const advice = `“portal-tales print ${printable.name} --list” shows the ids.`;
    requireKnown(noun, only, ids(componentsOf(inventoryFor(printable, scenarios, { roster }))), advice);
  }
  return { roster, scenarios, parts, only };
}
