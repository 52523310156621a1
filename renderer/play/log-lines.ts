import type { Game, GameEvent } from '../../engine/core/game';
import { type Entry, standing } from '../../engine/core/session';

export interface LogLine {
  key: string;
  text: string;
  event: GameEvent | null;
  /** A correction has taken it back. */
  struck: boolean;
}

/** How a line stands out, and the colour of the piece that it is about. */
export interface LineStyle {
  tone?: 'heading' | 'quiet' | 'good' | 'bad' | 'ruling';
  colour?: string;
}

function linesOf(game: Game, history: readonly Entry[], index: number): Omit<LogLine, 'struck'>[] {
  const { kind, action, corrects, events } = history[index];
  const told = events.map((event, place) => ({
    key: `${index}.${place}`,
    text: game.describe(event) ?? '',
    event,
  }));
  if (kind !== 'correction') return told;
  const result = (written = ''): string => written.slice(written.indexOf(' ') + 1);
  const was = history.findLast(
    (entry, each) => each < index && (each === corrects || entry.corrects === corrects),
  );
  return [
    {
      key: `${index}`,
      text: `The referee corrects ${result(was?.action)} to ${result(action)}.`,
      event: null,
    },
    ...told,
  ];
}

/** The log up to a number of events into an entry. */
export function logLines(
  game: Game,
  history: readonly Entry[],
  told: { entry: number; events: number },
): LogLine[] {
  const shown = history.slice(0, told.entry + Number(told.events > 0));
  const counting = new Set(standing(shown));
  return shown.flatMap((_, index) =>
    linesOf(game, history, index)
      .slice(0, index === told.entry ? told.events : undefined)
      .filter(({ text }) => text !== '')
      .map((line) => ({ ...line, struck: !counting.has(index) })),
  );
}
