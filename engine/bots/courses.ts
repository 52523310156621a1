// The ways in which a seat can go on until a die falls or another seat acts.
import type { Game } from '../core/game';
import type { Random } from '../core/random';
import type { Effort, Proposal } from '../core/tactics';
import type { Dilemma } from './bots';

export interface Course<State, Action> extends Proposal<Action> {
  /** After the last of its actions. */
  readonly state: State;
}

/** For an option that the rule of thumb rules out, which a search may still find good. */
const RULED_OUT = 30;
/** How many positions are looked at for each course that is wanted. */
const PATIENCE = 16;

/** The likeliest courses, least regret first. */
export function coursesFor<State, Action>(
  game: Game<State, Action>,
  dilemma: Dilemma<Action>,
  effort: Effort,
  random: Random,
): Course<State, Action>[] {
  const proposals = game.tactics.propose?.(dilemma.sight, dilemma.options, effort);
  if (!proposals) return coursesByMerit(game, dilemma, effort, random);
  return proposals.map((proposal) => {
    const state = game.tactics.sample(dilemma.sight, random);
    for (const action of proposal.actions) game.apply(state, action);
    return { ...proposal, state };
  });
}

/** Of two that end in the same position, only the first is kept. */
function coursesByMerit<State, Action>(
  game: Game<State, Action>,
  { seat, sight, options }: Dilemma<Action>,
  { courses: wanted, longest, widest }: Effort,
  random: Random,
): Course<State, Action>[] {
  const { tactics } = game;
  /** Each has its last action still to take. The next to look at comes last. */
  const begun: Course<State, Action>[] = [];
  const branch = ({ actions, state, regret }: Course<State, Action>, choices: readonly Action[]): void => {
    const merits =
      choices.length > 1
        ? (tactics.ponder ?? tactics.rate)(tactics.sight(state, seat), choices, random)
        : [0];
    const best = Math.max(...merits);
    for (let index = choices.length - 1; index >= 0; index--) {
      const givenAway = merits[index] === best ? 0 : Math.min(RULED_OUT, best - merits[index]);
      if (regret + givenAway > widest) continue;
      begun.push({ actions: [...actions, choices[index]], state, regret: regret + givenAway });
    }
    begun.sort((a, b) => b.regret - a.regret);
  };
  branch({ actions: [], state: tactics.sample(sight, random), regret: 0 }, options);

  const courses: Course<State, Action>[] = [];
  const seen = new Set<string>();
  while (begun.length > 0 && courses.length < wanted) {
    if (seen.size > PATIENCE * wanted && courses.length > 0) break;
    const next = begun.pop()!;
    const course = { ...next, state: game.clone(next.state) };
    game.apply(course.state, course.actions.at(-1)!);
    const position = JSON.stringify(course.state);
    if (seen.has(position)) continue;
    seen.add(position);
    if (game.actor(course.state) !== seat || course.actions.length === longest) courses.push(course);
    else branch(course, game.options(course.state));
  }
  return courses;
}
