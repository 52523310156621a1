import { expect, test } from 'vitest';
import { run, SAMPLE } from '../testing/run';

const play = (input: string | Uint8Array) =>
  run(['play', SAMPLE, '--manual-dice', '--json'], { input }).json();

test('a file of actions plays the same in UTF-16, as PowerShell saves it', () => {
  const line = play('')[0].options[0];
  const plain = play(`${line}\n`);
  expect(plain.map(({ error }) => error)).toEqual([undefined, undefined]);
  expect(play(Buffer.from(`\uFEFF${line}\r\n`, 'utf16le'))).toEqual(plain);
});
