import type { SaveFile } from '../../generated/save';
import { validate } from '../../generated/save-validator';
import type { Game, GameEvent } from '../game';
import { migrateSave } from './migrating';
import { type Checked, checked, error, errorsIn, pointer, type Problem, ProblemError } from '../problems';
import { type Episode, lookUpIn, type Ruleset } from '../ruleset';
import { checkAgainst } from '../schema';
import type { SessionRecord } from '../session';

/** The episodes of a save that has passed its check. */
export function contentOf(save: SaveFile): Episode[] {
  return save.content as unknown as Episode[];
}

export function recordOf(save: SaveFile): SessionRecord {
  return { state: save.state, generator: save.generator, history: save.history };
}

/** Brings a save up to date, and checks it as far as it takes to be sure that its game resumes. */
export function checkSave(
  stored: unknown,
  rulesetNamed: (id: unknown) => Ruleset | undefined,
): Checked<SaveFile> {
  const { data, refusal } = migrateSave(stored, rulesetNamed);
  if (refusal) return { problems: [refusal] };
  const { value: save, problems } = checkAgainst<SaveFile>(validate, data);
  if (!save) return { problems };
  const ruleset = rulesetNamed(save.ruleset);
  if (!ruleset) {
    return {
      problems: [
        error(
          'unknown-ruleset',
          '/ruleset',
          `This is a save of “${save.ruleset}”, a game that this app does not have.`,
        ),
      ],
    };
  }
  return checked(save, [...problems, ...gameProblems(save, ruleset)]);
}

function gameProblems(save: SaveFile, ruleset: Ruleset): Problem[] {
  if (save.stateVersion > ruleset.stateVersion) {
    return [
      error(
        'newer-format',
        '/stateVersion',
        'This game was saved by a newer Portal Tales, and needs that version.',
      ),
    ];
  }
  const contentErrors = save.content.flatMap((episode, index) =>
    errorsIn(ruleset.checkSchema(episode).problems).map((problem) => ({
      ...problem,
      path: pointer('/content', index) + problem.path,
    })),
  );
  if (contentErrors.length > 0) return contentErrors;
  if (save.history[0]?.kind !== 'start')
    return [error('damaged-save', '/history', 'The saved history does not begin with the set-up.')];
  // Such a generator gives zeros for ever.
  if (save.generator.every((word) => (word | 0) === 0))
    return [error('damaged-save', '/generator', 'The saved dice are damaged.')];
  try {
    return damage(ruleset.createGame(save.setup, lookUpIn(contentOf(save))), save);
  } catch (thrown) {
    if (thrown instanceof ProblemError) return thrown.problems;
    throw thrown;
  }
}

/** States and events have no schema. One that is not even of the right shape makes the game's own code throw. */
function damage(game: Game, { state, history, bots = {} }: SaveFile): Problem[] {
  const tried = (path: string, part: string, faults: () => string[]): Problem[] => {
    try {
      return faults().map((fault) => error('damaged-save', path, `${part} is damaged: ${fault}`));
    } catch {
      return [
        error('damaged-save', path, `${part} is damaged: a part of it is missing or of the wrong kind.`),
      ];
    }
  };
  const readAloud = (events: GameEvent[]): string[] =>
    events
      .filter((event) => game.describe(event) === undefined)
      .map(({ type }) => `this game has no event “${type}”.`);
  return [
    ...Object.keys(bots)
      .filter((seat) => !game.seats.includes(seat))
      .map((seat) =>
        error(
          'damaged-save',
          pointer('/bots', seat),
          `A bot is saved in the seat “${seat}”, which this game does not have.`,
        ),
      ),
    ...tried('/state', 'The saved position', () => game.faults(state)),
    ...history.flatMap(({ events }, index) =>
      tried(pointer('/history', index), `Entry ${index + 1} of the history`, () => readAloud(events)),
    ),
  ];
}
