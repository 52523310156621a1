// The ways into a tutorial, and out of it into a real game.
import type { Lesson } from '../../engine/teaching/lesson';
import { loadLesson } from '../games/registry';
import { loadPlay, openEpisode, show } from '../shell/navigation.svelte';
import { ask } from '../shell/messages/questions.svelte';
import { Shelf } from '../shell/library/shelf';
import { progressOf } from './progress';

/** `part` counts from 1, as the learner and the settings do. */
export async function startTutorial(ruleset: string, part = 1): Promise<void> {
  const [[module, { beginLesson, screenOf }], lesson, { sessionAt }, { Tutor }] = await Promise.all([
    loadPlay(ruleset),
    loadLesson(ruleset),
    import('../../engine/teaching/lesson'),
    import('./tutor.svelte'),
  ]);
  // The settings may come from a version whose lesson was longer.
  const index = part <= lesson.parts.length + 1 ? part - 1 : 0;
  const session = sessionAt(module.ruleset, lesson, index);
  await show(screenOf(beginLesson(module, session, new Tutor(lesson, session, index))));
}

/** Asks where to begin, if the tutorial was left half way. */
export async function openTutorial(ruleset: string): Promise<void> {
  const { part = 1 } = progressOf(ruleset);
  if (part === 1) return startTutorial(ruleset);
  const answer = await ask({
    title: 'Carry on with the tutorial?',
    paragraphs: [`You had got as far as part ${part}.`],
    answers: [
      { value: 'afresh', label: 'Start again' },
      { value: 'on', label: 'Carry on', tone: 'primary' },
    ],
  });
  if (answer) await startTutorial(ruleset, answer === 'on' ? part : 1);
}

/** The gentlest episode of the lesson's game. */
export async function episodeAfter({
  episode,
}: Lesson): Promise<{ title: string; open(): Promise<void> } | null> {
  const { entries } = new Shelf(await window.portal.listEpisodes());
  const entry = entries.find(({ playable }) => playable!.ruleset === episode.ruleset);
  return entry ? { title: entry.playable!.title, open: () => openEpisode(entry) } : null;
}
