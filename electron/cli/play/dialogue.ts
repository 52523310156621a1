// The two ways in which `play` talks: JSON lines for programs, and text for people.
import { CHANCE } from '../../../engine/core/game';
import { listOf } from '../../../engine/core/words';
import type { Table } from '../setup';
import type { Sitting } from './sitting';
import { clearScreen, print, printJson } from '../terminal';

export interface Dialogue {
  open(): void;
  hear(line: string): 'go on' | 'stop';
}

const HELP =
  'Type an option or its number. “hint” advises, “look” shows the position again, and “quit” leaves.';
const NO_HINT = 'A roll or a draw is up to luck, so there is no hint.';
const LINE_WIDTH = 80;

function refusal(line: string): string {
  const text = line.trim();
  return text ? `“${text.slice(0, 80)}” is not one of the options.` : 'The line is empty.';
}

export function jsonDialogue(sitting: Sitting): Dialogue {
  return {
    open: () => printJson(sitting.position),
    hear(line) {
      if (sitting.answer(line)) printJson(sitting.position);
      else if (line.trim().toLowerCase() === 'hint') {
        const hint = sitting.hint();
        printJson(hint ? { hint } : { error: NO_HINT });
      } else printJson({ error: refusal(line) });
      return sitting.isOver ? 'stop' : 'go on';
    },
  };
}

function numberedColumns(options: readonly string[]): string[] {
  const cells = options.map((option, index) => `${String(index + 1).padStart(3)}) ${option}`);
  const width = Math.max(...cells.map((cell) => cell.length)) + 2;
  const rows = Math.ceil(cells.length / Math.max(1, Math.floor(LINE_WIDTH / width)));
  return Array.from({ length: rows }, (_, row) =>
    cells
      .filter((_cell, index) => index % rows === row)
      .map((cell) => cell.padEnd(width))
      .join('')
      .trimEnd(),
  );
}

/** `onScreen` if people read along in a terminal, which they must then hand over between their decisions. */
export function plainDialogue(sitting: Sitting, { game, heading }: Table, onScreen: boolean): Dialogue {
  let lastPicture = '';
  /** The seat whose secrets are on the screen. */
  let reader: string | null = null;
  let isCurtained = false;

  /** The position is drawn only when it has changed, so that a run of small decisions stays short. */
  function ask(): void {
    const { options, outcome, winners, view } = sitting.position;
    const picture = game.depict(view);
    if (picture.join('\n') !== lastPicture) print(['', ...picture]);
    lastPicture = picture.join('\n');
    if (outcome === null) return print(['', sitting.prompt, ...numberedColumns(options)]);
    print(['', `Outcome: ${outcome}.${winners.length > 0 ? ` Won by: ${listOf(winners)}.` : ''}`]);
  }

  function report(): void {
    const { missed = [], events } = sitting.position;
    print([...missed, ...events].flatMap((event) => game.describe(event) ?? []));
    ask();
  }

  /** Reports, unless the screen must change hands first. */
  function goOn(): void {
    const { actor } = sitting.position;
    const former = reader;
    reader = actor === CHANCE ? null : actor;
    if (!onScreen || !sitting.needsCurtain || reader === former || sitting.isOver) return report();
    if (former !== null) clearScreen();
    lastPicture = '';
    isCurtained = reader !== null;
    if (isCurtained) print([`Pass the screen to ${reader}, who then presses Enter.`]);
    else report();
  }

  function advise(): void {
    const hint = sitting.hint();
    if (!hint) return print([NO_HINT]);
    const number = sitting.position.options.indexOf(hint.action) + 1;
    print([`Hint: ${hint.advice}`, hint.reason, `To do so, type “${hint.action}” or ${number}.`]);
  }

  function answer(text: string): boolean {
    const numbered = /^\d+$/.test(text) ? sitting.position.options[Number(text) - 1] : undefined;
    return sitting.answer(text) || (numbered !== undefined && sitting.answer(numbered));
  }

  return {
    open() {
      print(sitting.isOver ? [heading, ''] : [heading, HELP, '']);
      goOn();
    },
    hear(line) {
      const text = line.trim().toLowerCase();
      if (text === 'quit') return 'stop';
      if (isCurtained) {
        isCurtained = false;
        report();
      } else if (answer(text)) goOn();
      else if (text === 'hint') advise();
      else if (text === 'look') {
        lastPicture = '';
        ask();
      } else print([['', 'help', '?'].includes(text) ? HELP : `${refusal(line)} ${HELP}`]);
      return sitting.isOver ? 'stop' : 'go on';
    },
  };
}
