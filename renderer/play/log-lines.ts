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

/** Whether a seat saw an entry's events with nothing left out. */
export function isWhollySeen(game: Game, { events }: Entry, viewer: string | null): boolean {
  const seen = game.witnessed(events, viewer);
  return seen === events || JSON.stringify(seen) === JSON.stringify(events);
}

/** Why an entry came about, where its events do not say. */
function preambleOf(
  game: Game,
  history: readonly Entry[],
  index: number,
  viewer: string | null,
): string | null {
  const { kind, actor, action, corrects } = history[index];
  const last = history[index - 1];
  if (kind === 'timed-out') return last.kind === kind && last.actor === actor ? null : 'Time is up.';
  if (kind !== 'correction') return null;
  if (!isWhollySeen(game, history[index], viewer)) return 'The referee corrects a secret draw.';
  const result = (written = ''): string => written.slice(written.indexOf(' ') + 1);
  const was = history.findLast(
    (entry, each) => each < index && (each === corrects || entry.corrects === corrects),
  );
  return `The referee corrects ${result(was?.action)} to ${result(action)}.`;
}

/** A line for each event that the viewer saw, even one without words. */
function linesOf(game: Game, history: readonly Entry[], index: number, viewer: string | null): LogLine[] {
  const preamble = preambleOf(game, history, index, viewer);
  const told = game.witnessed(history[index].events, viewer).map((event, place) => ({
    key: `${index}.${place}`,
    text: game.describe(event) ?? '',
    event,
    struck: false,
  }));
  return preamble === null
    ? told
    : [{ key: `${index}`, text: preamble, event: null, struck: false }, ...told];
}

/** Writes the log of one game. A long game has thousands of lines, so each is worded once for each viewer. */
export class Chronicle {
  private readonly worded = new Map<string | null, WeakMap<Entry, LogLine[]>>();

  constructor(private readonly game: Game) {}

  /** The log up to a number of events into an entry, as a seat saw it. */
  lines(
    history: readonly Entry[],
    told: { entry: number; events: number },
    viewer: string | null,
  ): LogLine[] {
    const worded = this.worded.get(viewer) ?? new WeakMap<Entry, LogLine[]>();
    this.worded.set(viewer, worded);
    const shown = history.slice(0, told.entry + Number(told.events > 0));
    const counting = new Set(standing(shown));
    return shown.flatMap((entry, index) => {
      if (!worded.has(entry)) worded.set(entry, linesOf(this.game, history, index, viewer));
      const lines = worded
        .get(entry)!
        .slice(0, index === told.entry ? told.events : undefined)
        .filter(({ text }) => text !== '');
      return counting.has(index) ? lines : lines.map((line) => ({ ...line, struck: true }));
    });
  }
}
