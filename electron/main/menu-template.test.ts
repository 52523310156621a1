import { expect, test, vi } from 'vitest';
import type { MenuItem } from '../bridge';
import { checkMenuItems, menuTemplate } from './menu-template';

const item = (id: string, more: Partial<MenuItem> = {}): MenuItem => ({
  id,
  menu: 'game',
  group: 'a',
  label: id,
  enabled: true,
  ...more,
});

function gameMenu(items: MenuItem[], platform: NodeJS.Platform, onChoice = vi.fn()) {
  return menuTemplate(items, platform, onChoice).find(({ label }) => label === '&Game').submenu;
}

test('groups stand together between separators, and an ampersand stays text', () => {
  const entries = gameMenu([item('Roll'), item('Rest', { group: 'b' }), item('Hit & run')], 'linux');
  expect(entries.map(({ label, type }) => label ?? type)).toEqual([
    'Roll',
    'Hit && run',
    'separator',
    'Rest',
  ]);
});

test.each([
  ['darwin', true, true],
  ['darwin', false, false],
  ['linux', true, false],
] as const)(
  'on %s, a choice by key (%s) may be the shortcut: %s',
  (platform, triggeredByAccelerator, mayBe) => {
    const onChoice = vi.fn();
    const [undo] = gameMenu([item('undo', { shortcut: 'CmdOrCtrl+Z' })], platform, onChoice);
    undo.click(undefined, undefined, { triggeredByAccelerator });
    expect(onChoice).toHaveBeenCalledExactlyOnceWith('undo', mayBe);
  },
);

test('a plain letter is shown but never registered', () => {
  const mute = [item('Mute', { shortcut: 'M' })];
  expect(gameMenu(mute, 'win32')).toMatchObject([{ accelerator: 'M', registerAccelerator: false }]);
  expect(gameMenu(mute, 'darwin')).toMatchObject([{ label: 'Mute (M)', accelerator: undefined }]);
});

test.each([[null], [[null]], [[{ ...item('a'), menu: 'toString' }]], [[{ ...item('a'), enabled: 1 }]]])(
  '%j is not a menu',
  (items) => expect(() => checkMenuItems(items)).toThrow('MenuItem'),
);
