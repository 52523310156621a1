import { createInterface } from 'node:readline';
import { type Dialogue, jsonDialogue, plainDialogue } from './dialogue';
import { layTable, type SetupOptions } from '../setup';
import { Sitting } from './sitting';

interface PlayOptions extends SetupOptions {
  gameNumber: number;
  manualDice?: boolean;
  json?: boolean;
}

/** Reads lines until the dialogue or the input ends. */
async function converse(dialogue: Dialogue, showsPrompt: boolean): Promise<void> {
  const lines = createInterface({
    input: process.stdin,
    output: showsPrompt ? process.stdout : undefined,
    crlfDelay: Infinity,
    // The up arrow would bring back another player's secret choice.
    historySize: 0,
  });
  if (showsPrompt) lines.prompt();
  for await (const line of lines) {
    if (dialogue.hear(line) === 'stop') break;
    if (showsPrompt) lines.prompt();
  }
  lines.close();
  // A program on the other end may hold the pipe open while it waits for us to exit.
  process.stdin.destroy();
}

export async function play(name: string, options: PlayOptions): Promise<void> {
  const table = await layTable(name, options);
  const sitting = new Sitting(table, options.manualDice ?? false, options.gameNumber);
  const onScreen = !options.json && process.stdin.isTTY && process.stdout.isTTY;
  const dialogue = options.json ? jsonDialogue(sitting) : plainDialogue(sitting, table, onScreen);
  dialogue.open();
  if (!sitting.isOver) await converse(dialogue, onScreen);
}
