import type { Table } from '../table';
import type { View } from '../view';

export function depict(_table: Table, { seats, tokens }: View): string[] {
  return [
    ...seats.map(({ id, score }) => `${id}: ${score}`),
    ...tokens.filter(({ id, at }) => id && at).map(({ id, at }) => `${id} on ${at}`),
  ];
}
