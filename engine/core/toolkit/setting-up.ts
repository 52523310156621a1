// What every ruleset does with a set-up before it lays its table. Each function throws a ProblemError.
import { errorsIn, type Problem, ProblemError, refuseAt, requireValue } from '../problems';
import type { Setup } from '../ruleset';
import { checkAgainst, type Validator } from '../schema';
import { listOf } from '../words';

export function requireNoErrors(problems: Problem[]): void {
  const errors = errorsIn(problems);
  if (errors.length > 0) throw new ProblemError(errors);
}

export function conforming<Value>(validate: Validator, data: unknown, path: string): Value {
  return requireValue(checkAgainst<Value>(validate, data ?? {}, path));
}

/** In an episode a mistyped rule is a warning. Here it would silently play another game than was asked for. */
export function ruleOverrides<Rules>(validateRules: Validator, setup: Setup): Rules {
  const unknown = checkAgainst(validateRules, setup.rules ?? {}).problems.find(
    ({ code }) => code === 'unknown-field',
  );
  if (unknown) {
    refuseAt(
      'unknown-rule',
      `/setup/rules${unknown.path}`,
      `There is no rule “${unknown.path.slice(1).replaceAll('/', '.')}”.`,
    );
  }
  return conforming<Rules>(validateRules, setup.rules, '/setup/rules');
}

export function chosenEpisode<Content>(setup: Setup, found: Content | undefined): Content {
  return found ?? refuseAt('unknown-episode', '/setup/episode', `There is no episode “${setup.episode}”.`);
}

export function chosenScenario<Scenario extends { id: string }>(
  setup: Setup,
  scenarios: Scenario[],
): Scenario {
  return (
    scenarios.find(({ id }) => id === setup.scenario) ??
    refuseAt(
      'unknown-scenario',
      '/setup/scenario',
      `There is no scenario “${setup.scenario}”. This episode has ${listOf(scenarios.map(({ id }) => id))}.`,
    )
  );
}

export function chosenMode<Mode extends string>(setup: Setup, game: string, modes: readonly Mode[]): Mode {
  return (
    modes.find((each) => each === setup.mode) ??
    refuseAt('unknown-mode', '/setup/mode', `There is no mode “${setup.mode}”. ${game} has ${listOf(modes)}.`)
  );
}
