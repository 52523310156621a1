// Plays a lesson through the rules, and lists where the two part company.
import { CHANCE, type GameEvent } from '../../core/game';
import type { Problem } from '../../core/problems';
import type { Ruleset } from '../../core/ruleset';
import type { Session } from '../../core/session';
import { checkEpisodePlayability, checkEpisodeSchema } from '../../episodes';
import { askedIn, type Lesson, playWritten, ROLL, scriptOf, sessionAt, type Step } from '../lesson';

function isPartOf(part: Partial<GameEvent>, event: GameEvent): boolean {
  return Object.entries(part).every(
    ([key, value]) => JSON.stringify(event[key as keyof GameEvent]) === JSON.stringify(value),
  );
}

/** Throws if the step is not legal, or takes a decision out of the learner's hands. */
function play(session: Session, step: Step, { bots = {} }: Lesson): GameEvent[] {
  const { game } = session;
  const isChance = (): boolean => game.actor(session.state) === CHANCE;
  if (step.ask !== undefined && isChance() !== (step.ask === ROLL))
    throw new Error(`“${step.ask}” is asked of the learner, but ${game.actor(session.state)} is to act.`);

  const start = session.history.length;
  scriptOf(step).forEach((written, index) => {
    const isAsked = index < askedIn(step).length;
    const isLearners = !isChance() && !(game.actor(session.state)! in bots);
    if (isAsked && !isLearners)
      throw new Error(`“${written}” is asked of the learner, but is not theirs to do.`);
    if (!isAsked && isLearners && game.options(session.state).length > 1)
      throw new Error(`“${written}” is arranged, but the learner has a choice here.`);
    playWritten(session, written);
  });
  return session.history.slice(start).flatMap(({ events }) => events);
}

export function faultsOf(ruleset: Ruleset, lesson: Lesson): string[] {
  const session = sessionAt(ruleset, lesson, 0);
  const faults: string[] = [];
  let before = session.history[0].events;
  for (const { title, steps } of lesson.parts) {
    for (const [index, step] of steps.entries()) {
      const place = `${title}, step ${index + 1}`;
      try {
        const events = play(session, step, lesson);
        const known = [...before, ...events];
        for (const told of step.tells ?? [])
          if (!known.some((event) => isPartOf(told, event)))
            faults.push(`${place}: ${JSON.stringify(told)} does not happen.`);
        if (events.length > 0) before = events;
      } catch (thrown) {
        return [...faults, `${place}: ${(thrown as Error).message}`];
      }
    }
  }
  return session.game.actor(session.state) === null ? [...faults, 'Nothing is left for free play.'] : faults;
}

/** Of the lesson's own episode, at both levels of checking. */
export async function problemsOf({ episode }: Lesson): Promise<Problem[]> {
  const { problems } = await checkEpisodePlayability(
    episode,
    () => undefined,
    async () => null,
  );
  return [...checkEpisodeSchema(episode).problems, ...problems];
}
