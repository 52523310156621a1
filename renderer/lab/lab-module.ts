import type { Trial } from '../../engine/balance/playing';
import type { Episode, EpisodeLookup, Setup } from '../../engine/core/ruleset';
import type { Marker, Terrain } from '../board/scene';

/** The board that a trial is played on, as players find it at the start. */
export interface Ground {
  name: string;
  terrain: Terrain;
  markers: Marker[];
  /** Where the board is edited. One that is borrowed from another episode cannot be. */
  path?: string;
}

/** Those who could be a scenario's party. */
export interface Muster {
  candidates: { id: string; name: string }[];
  /** The ids of the scenario's own party. */
  usual: string[];
  most: number;
  choicesFor(party: string[]): Setup['choices'];
}

/** Something of which the author can try another setting, without editing the scenario. */
export interface Dial {
  id: string;
  label: string;
  /** `rules` go over the scenario's. */
  options: { value: string; label: string; rules: Setup['rules'] }[];
  /** The scenario's own. */
  usual: string;
}

/** A dial whose settings are the values of one rule. */
export function ruleDial(
  rule: string,
  label: string,
  options: readonly { value: string; label: string }[],
  usual: string,
): Dial {
  return {
    id: rule,
    label,
    usual,
    options: options.map((each) => ({ ...each, rules: { [rule]: each.value } })),
  };
}

/** All that the lab's screens need from one game. */
export interface LabModule {
  /** The modes that differ when bots play them, the ruleset's first among them. */
  modes: readonly { value: string; label: string }[];
  /** Colours are written #rrggbb, and must stand out from the dark table. */
  outcomes: Readonly<Record<string, { label: string; colour: string }>>;
  /** By side, for a game between rivals. */
  sideColours?: Readonly<Record<string, string>>;
  /** With the id of one of the report's insets, that inset alone. */
  groundOf(trial: Trial, inset?: string): Ground;
  /** The episode may have errors. */
  dialsOf?(episode: Episode, scenario: string, mode: string): Dial[];
  /** For a game that has parties. The episode may have errors. */
  musterOf?(episode: Episode, scenario: string, lookUp: EpisodeLookup): Muster;
}
