// Small episodes, and games of them that stand just where a test needs them.
import { readAction } from '../../engine/core/game';
import { lookUpIn } from '../../engine/core/ruleset';
import { beginSession, saveOf } from '../../engine/core/testing/sittings';
import { SETUP, type Sketch, sketchEpisode } from '../../engine/expedition/testing/episodes';
import type { ExpeditionEpisode } from '../../engine/generated/expedition';
import type { SaveFile } from '../../engine/generated/save';
import type { Launch, LaunchOptions } from '../app';
import { continueGame, launchWith } from './set-up';
import type { Table } from './table';

export interface Scene extends Sketch {
  /** Ann alone, unless given. */
  party?: string[];
  /** The referee's changes that set the scene, with commas between them. */
  placing?: string;
  /** What has been played since. A bare number is a die. */
  played?: string;
  /** True unless given, so that the test says what is rolled. */
  ownDice?: boolean;
}

/** The episode "Trial", with the scenario "Road". Its wolf waits on an island unless the map has an E. */
export function episodeOf({ party = ['ann'], ...sketch }: Scene = {}): ExpeditionEpisode {
  return {
    ...sketchEpisode({ ...sketch, ann: { colour: '#ff00ff', ...sketch.ann } }),
    scenarios: [{ id: 'road', name: 'Road', map: 'road', party, opponents: ['wolf'] }],
  } as ExpeditionEpisode;
}

export function saveOfScene(scene: Scene): SaveFile {
  const { mode = 'solo', placing, played, ownDice = true } = scene;
  const [setup, lookUp] = [{ ...SETUP, mode }, lookUpIn([episodeOf(scene)])];
  const session = beginSession(setup, lookUp);
  for (const change of placing?.split(', ') ?? []) {
    const refusal = session.referee(change);
    if (typeof refusal === 'string') throw new Error(refusal);
  }
  for (const text of played?.split(', ') ?? []) {
    const action = readAction(session.game, session.state, /^\d$/.test(text) ? `die ${text}` : text);
    if (action === undefined) throw new Error(`“${text}” is not an option.`);
    session.play(action);
  }
  return { ...saveOf(session, setup, lookUp), ownDice };
}

/** The scene must have something placed or played, or the opening story would show. */
export async function openScene(launch: Launch, scene: Scene, options: LaunchOptions = {}): Promise<Table> {
  const files = { 'autosaves/game.ptsave': saveOfScene(scene), ...options.files };
  return continueGame(await launchWith(launch, [], { ...options, files }), 'road');
}
