// Sessions as the app runs them, and their saves.
import type { SaveFile } from '../../generated/save';
import { rulesetNamed } from '../../registry';
import { CHANCE } from '../game';
import { Random } from '../random';
import { type EpisodeLookup, lookUpIn, type Setup } from '../ruleset';
import { checkSave, contentOf, recordOf } from '../reading/save';
import { Session } from '../session';
import { throughJson } from './generic-suite';

export function beginSession(setup: Setup, lookUp: EpisodeLookup): Session {
  return Session.begin(rulesetNamed(lookUp(setup.episode)!.ruleset)!.createGame(setup, lookUp), setup.seed);
}

export const isOver = ({ game, state }: Session): boolean => game.actor(state) === null;

/** Answers one decision: chance by the session's own dice, and a seat at random. */
export function playOn(session: Session, whims: Random): void {
  const { game, state } = session;
  if (game.actor(state) === CHANCE) session.roll();
  else session.play(whims.pick(game.options(state)));
}

/** Plays to the end, asking all that a screen would. */
export function finish(session: Session, whims = Random.seeded(1)): Session {
  const { game } = session;
  for (let actions = 0; !isOver(session); actions++) {
    if (actions > 20_000) throw new Error('The game does not end.');
    game.prompt(session.state);
    game.depict(game.view(session.state, null));
    playOn(session, whims);
  }
  for (const { events } of session.history) events.forEach((event) => game.describe(event));
  const [fault] = game.faults(session.state);
  if (fault) throw new Error(fault);
  return session;
}

/** As read back from a file. */
export function saveOf(session: Session, setup: Setup, lookUp: EpisodeLookup): SaveFile {
  const ruleset = rulesetNamed(lookUp(setup.episode)!.ruleset)!;
  return throughJson({
    format: 1,
    ruleset: ruleset.id,
    id: 'game',
    savedAt: '2026-01-01T12:00:00.000Z',
    summary: {
      title: setup.episode,
      scenario: setup.scenario,
      status: 'Saved by a test',
      finished: isOver(session),
    },
    content: ruleset.contentFor(setup, lookUp),
    setup,
    stateVersion: ruleset.stateVersion,
    ...session.record,
  } as unknown as SaveFile);
}

/** Throws unless the save passes its check. It needs no library. */
export function resumeSave(data: unknown): Session {
  const { value: save, problems } = checkSave(data, rulesetNamed);
  if (!save) throw new Error(JSON.stringify(problems));
  const game = rulesetNamed(save.ruleset)!.createGame(save.setup, lookUpIn(contentOf(save)));
  return Session.resume(game, recordOf(save));
}
