import { createInterface } from 'node:readline';
import { Transform } from 'node:stream';
import { TextDecoder } from 'node:util';
import { unicodeEncodingOf } from '../../../engine/core/reading/text';
import { type Dialogue, jsonDialogue, plainDialogue } from './dialogue';
import { layTable, type SetupOptions } from '../setup';
import { Sitting } from './sitting';

interface PlayOptions extends SetupOptions {
  gameNumber: number;
  manualDice?: boolean;
  json?: boolean;
}

/** A file of actions that PowerShell or Notepad saved may be in UTF-16. */
function decoding(): Transform {
  let decoder: TextDecoder | undefined;
  return new Transform({
    transform(bytes: Buffer, _encoding, done) {
      decoder ??= new TextDecoder(unicodeEncodingOf(bytes));
      done(null, decoder.decode(bytes, { stream: true }));
    },
  });
}

/** Reads lines until the dialogue or the input ends. */
async function converse(dialogue: Dialogue, showsPrompt: boolean): Promise<void> {
  const lines = createInterface({
    input: process.stdin.isTTY ? process.stdin : process.stdin.pipe(decoding()),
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
