// A board that the players are making, kept until they play on it or drop it, so that a crash does not lose it.
import type { MapContent } from '../../../../../engine/generated/skirmish';
import type { Works } from '../../../../../engine/skirmish/building/dungeon/works';
import { buildBoard } from '../../../../../engine/skirmish/map/board';
import { confirmLoss } from '../../../../shell/messages/questions.svelte';
import type { Ground, Terms } from '../draft.svelte';

/** The works, with the choices that they were begun for. */
export interface Project {
  readonly scenario: string;
  readonly terms: Terms;
  readonly ground: Ground;
  readonly works: Works;
}

const keyOf = (episode: string): string => `board of ${episode}`;

/** With none, forgets the one that was kept. */
export function keepProject(episode: string, project: Project | undefined): void {
  if (!project) return localStorage.removeItem(keyOf(episode));
  const works = { ...project.works, board: project.works.board.content };
  localStorage.setItem(keyOf(episode), JSON.stringify({ ...project, works }));
}

export function keptProject(episode: string): Project | undefined {
  try {
    const kept: Omit<Project, 'works'> & { works: Omit<Works, 'board'> & { board: MapContent } } = JSON.parse(
      localStorage.getItem(keyOf(episode))!,
    );
    return { ...kept, works: { ...kept.works, board: buildBoard(kept.works.board) } };
  } catch {
    return undefined;
  }
}

/** It forgets the board at once, since a window that closes tidies nothing away. */
export async function confirmDropping(episode: string, title: string, text: string): Promise<boolean> {
  const isDropped = await confirmLoss(title, text, 'Leave');
  if (isDropped) keepProject(episode, undefined);
  return isDropped;
}
