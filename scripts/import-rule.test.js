import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { ROOT } from './programs.js';

const eslint = new ESLint({ cwd: ROOT });

async function isRefused(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.some(({ ruleId }) => ruleId === 'architecture/imports');
}

test.each([
  ['engine/core/a.ts', "import 'node:fs';"],
  ['engine/core/a.ts', "import type { A } from '../../electron/bridge';"],
  ['engine/core/a.ts', "export * from '../expedition/ruleset';"],
  ['engine/bots/a.ts', "import type { A } from '../generated/expedition';"],
  ['electron/a.ts', "import '../renderer/main';"],
  ['renderer/a.ts', "import 'electron';"],
  ['renderer/a.ts', "import { a } from '../electron/bridge';"],
  ['renderer/a.ts', "import type { A } from '../electron/files/places';"],
  ['renderer/shell/A.svelte', "<script lang='ts'>import('../games/expedition/looks');</script>"],
  ['engine/bots/a.ts', "export const isSolo = (id: string): boolean => id === 'expedition';"],
  ['renderer/shell/A.svelte', "{#if ruleset === 'skirmish'}Battlegroups{/if}"],
])('%s may not: %s', async (file, code) => {
  expect(await isRefused(file, code)).toBe(true);
});

test.each([
  ['engine/registry.ts', "import './expedition/ruleset';"],
  ['engine/core/a.test.ts', "import 'node:fs'; import '../expedition/ruleset';"],
  ['renderer/a.ts', "import type { A } from '../electron/bridge';"],
  ['renderer/games/registry.ts', "import('./expedition/looks');"],
  ['renderer/games/expedition/a.ts', "import '../../../engine/expedition/ruleset';"],
  ['engine/skirmish/a.ts', "export const id = 'skirmish';"],
])('%s may: %s', async (file, code) => {
  expect(await isRefused(file, code)).toBe(false);
});
