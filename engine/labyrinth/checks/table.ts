// What keeps a gathered set-up from being played.
import { error, type Problem } from '../../core/problems';
import { count } from '../../core/words';
import type { Table } from '../table';

export function tableProblems({ seats, supplies: { pair }, layout }: Table, path: string): Problem[] {
  const problems: Problem[] = [];
  const { name } = layout.content;
  if (seats.length < 2)
    problems.push(error('too-few-lines', path, `The layout “${name}” needs at least two starting lines.`));
  if (new Set([...pair.given, ...pair.pools].flat()).size < pair.wanted)
    problems.push(
      error('too-few-rooms', path, `The layout “${name}” needs ${count(pair.wanted, 'pair')} of rooms.`),
    );
  return problems;
}
