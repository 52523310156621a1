// What every ruleset does with a set-up before it lays its table. Each function throws a ProblemError.
import { error, errorsIn, type Problem, ProblemError } from '../problems';
import type { Setup } from '../ruleset';
import { checkAgainst, type Validator } from '../schema';
import { listOf } from '../words';

export function refuse(code: string, path: string, message: string): never {
  throw new ProblemError([error(code, path, message)]);
}

export function requireNoErrors(problems: Problem[]): void {
  const errors = errorsIn(problems);
  if (errors.length > 0) throw new ProblemError(errors);
}

export function conforming<Value>(validate: Validator, data: unknown, path: string): Value {
  const { value, problems } = checkAgainst<Value>(validate, data ?? {}, path);
  requireNoErrors(problems);
  return value!;
}

/** In an episode a mistyped rule is a warning. Here it would silently play another game than was asked for. */
export function ruleOverrides<Rules>(validateRules: Validator, setup: Setup): Rules {
  const unknown = checkAgainst(validateRules, setup.rules ?? {}).problems.find(
    ({ code }) => code === 'unknown-field',
  );
  if (unknown) {
    refuse(
      'unknown-rule',
      `/setup/rules${unknown.path}`,
      `There is no rule “${unknown.path.slice(1).replaceAll('/', '.')}”.`,
    );
  }
  return conforming<Rules>(validateRules, setup.rules, '/setup/rules');
}

export function chosenEpisode<Content>(setup: Setup, found: Content | undefined): Content {
  return found ?? refuse('unknown-episode', '/setup/episode', `There is no episode “${setup.episode}”.`);
}

export function chosenScenario<Scenario extends { id: string }>(
  setup: Setup,
  scenarios: Scenario[],
): Scenario {
  return (
    scenarios.find(({ id }) => id === setup.scenario) ??
    refuse(
      'unknown-scenario',
      '/setup/scenario',
      `There is no scenario “${setup.scenario}”. This episode has ${listOf(scenarios.map(({ id }) => id))}.`,
    )
  );
}

export function chosenMode<Mode extends string>(setup: Setup, game: string, modes: readonly Mode[]): Mode {
  return (
    modes.find((each) => each === setup.mode) ??
    refuse('unknown-mode', '/setup/mode', `There is no mode “${setup.mode}”. ${game} has ${listOf(modes)}.`)
  );
}
