import type { Balancing } from './balance/balancing';
import type { Ruleset } from './core/ruleset';
import type { Authoring } from './editing/authoring';
import { expeditionBalancing } from './expedition/balance/balancing';
import { expeditionAuthoring } from './expedition/editing/authoring';
import { expeditionPrinting } from './expedition/print/printing';
import { expedition } from './expedition/ruleset';
import { labyrinthBalancing } from './labyrinth/balance/balancing';
import { labyrinthAuthoring } from './labyrinth/editing/authoring';
import { labyrinthPrinting } from './labyrinth/print/printing';
import { labyrinth } from './labyrinth/ruleset';
import type { Printing } from './print/components';
import { skirmishAuthoring } from './skirmish/editing/authoring';
import { skirmishPrinting } from './skirmish/print/printing';
import { skirmishBalancing } from './skirmish/balance/balancing';
import { skirmish } from './skirmish/ruleset';

/** Every game that the engine knows. Shared code reaches a game only through this list. */
export const RULESETS: readonly Ruleset[] = [expedition, labyrinth, skirmish];

export function rulesetNamed(id: unknown): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}

/** Apart from the rulesets, so that playing a game never loads its editor. */
export const AUTHORINGS: readonly Authoring[] = [expeditionAuthoring, labyrinthAuthoring, skirmishAuthoring];

export function authoringOf(id: unknown): Authoring | undefined {
  return AUTHORINGS.find(({ ruleset }) => ruleset.id === id);
}

export const PRINTINGS: Readonly<Record<string, Printing>> = {
  expedition: expeditionPrinting,
  labyrinth: labyrinthPrinting,
  skirmish: skirmishPrinting,
};

export const BALANCINGS: Readonly<Record<string, Balancing>> = {
  expedition: expeditionBalancing,
  labyrinth: labyrinthBalancing,
  skirmish: skirmishBalancing,
};
