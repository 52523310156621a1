// Somebody who has no pointer. After each key, the focus must be in sight.
import type { Locator } from '@playwright/test';
import { expect, type Launch, type LaunchOptions } from '../app';
import { Author } from './editor';
import { expectFocusInSight } from './keys';
import { launchWith } from './set-up';

/** More keys than this between two controls would wear a person out. */
const PATIENCE = 60;

/** Runs in the page. F6 goes between panels, Tab between controls, and the arrows within a group that is one stop for Tab. */
function keyTowards(target: Element): string | null {
  const held = document.activeElement!;
  if (held === target) return null;
  const entry = document.getElementById(held.getAttribute('aria-activedescendant') ?? '');
  const from = entry && held.contains(target) ? entry : held;
  if (from === target) return null;
  const isAhead = Boolean(from.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING);
  const [here, there] = [held, target].map((each) => each.closest('main > *, [data-panels] > *'));
  const isApart = here && there && !here.contains(there) && !there.contains(here);
  if (isApart && !target.closest('dialog, [role=menu]')) return isAhead ? 'F6' : 'Shift+F6';
  const isPassedOver = (target as HTMLElement).tabIndex < 0 || target.matches('[type=radio]');
  const group = target.closest('[role=radiogroup], [role=tablist], [role=menu], [role=listbox], ul');
  const isInGroup =
    target instanceof HTMLInputElement
      ? held.matches('[type=radio]') && target.name === (held as HTMLInputElement).name
      : group?.contains(held);
  if (!isPassedOver || !isInGroup) return isAhead ? 'Tab' : 'Shift+Tab';
  if (target.role === 'tab') return isAhead ? 'ArrowRight' : 'ArrowLeft';
  return isAhead ? 'ArrowDown' : 'ArrowUp';
}

export class Typist extends Author {
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await expectFocusInSight(this.page);
    }
  }

  /** This also chooses a radio button, a tab or an entry of a list, unless Tab lands on it. */
  async reach(target: Locator): Promise<void> {
    for (let pressed = 0; pressed < PATIENCE; pressed++) {
      const key = await target.evaluate(keyTowards);
      if (!key) return;
      await this.press(key);
    }
    throw new Error(`${PATIENCE} keys do not reach ${target}.`);
  }

  async use(target: Locator, key = 'Enter'): Promise<void> {
    await this.reach(target);
    await this.press(key);
  }

  override async click(...buttons: (string | RegExp)[]): Promise<void> {
    for (const name of buttons) await this.use(this.button(name).last());
  }

  override async open(section: string, thing?: string): Promise<void> {
    const rail = this.page.getByRole('navigation', { name: 'Parts of the episode' });
    await this.use(rail.getByRole('button', { name: section, exact: true }));
    if (thing) await this.reach(this.named('option', thing).and(this.page.locator('li')));
  }

  async newEpisode(template: string, game: string): Promise<void> {
    await this.press('Control+n');
    await this.tick('radio', game);
    await this.click(template);
    await this.status.waitFor();
  }

  async toPanel(panel: Locator): Promise<void> {
    await expect(async () => {
      await this.press('F6');
      expect(await panel.evaluate((element) => element.matches(':focus-within'))).toBe(true);
    }).toPass({ intervals: [0], timeout: 20_000 });
  }

  named(role: Parameters<Locator['getByRole']>[0], name: string | RegExp): Locator {
    return this.page.getByRole(role, { name, exact: true }).first();
  }

  async tick(role: 'radio' | 'checkbox', name: string | RegExp): Promise<void> {
    await this.use(this.named(role, name), 'Space');
    await expect(this.named(role, name)).toBeChecked();
  }

  async pick(menu: string, item: string): Promise<void> {
    await this.click(menu);
    await this.use(this.named('menuitem', item));
  }

  async write(label: string, text: string): Promise<void> {
    await this.use(this.field(label).first(), 'Control+a');
    await this.page.keyboard.type(text);
  }

  /** Types the start of an option, as one does in a closed list. */
  async select(label: string, option: string): Promise<void> {
    await this.use(this.field(label).first(), 'Space');
    await this.page.keyboard.type(option);
    await this.press('Enter');
  }

  /** Enter must open the system's file dialog, which is answered with this file. */
  async giveFile(control: Locator, path: string): Promise<void> {
    // Playwright takes a moment to start listening, and would miss a key that came at once.
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.reach(control).then(() => this.press('Enter')),
    ]);
    await chooser.setFiles(path);
  }

  async command(words: string): Promise<void> {
    await this.press('Control+k');
    await this.page.keyboard.type(words);
    await this.press('Enter');
  }

  /** Puts a board's cursor on a square, by its name. */
  async goTo(square: string): Promise<void> {
    await this.press('F3');
    await this.page.keyboard.type(square);
    await this.press('Enter');
  }

  async drag(...arrows: string[]): Promise<void> {
    await this.page.keyboard.down('Shift');
    await this.press(...arrows);
    await this.page.keyboard.up('Shift');
  }
}

export const times = (count: number, key: string): string[] => Array<string>(count).fill(key);

export async function startTyping(launch: Launch, files?: LaunchOptions['files']): Promise<Typist> {
  const typist = new Typist(await launchWith(launch, [], { files }));
  typist.page.setDefaultTimeout(20_000);
  await typist.button('Make an episode').waitFor();
  return typist;
}
