// Every screen is toured twice: for axe and the focus rings, and with the largest text.
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { axeFindingsOn } from './support/axe';
import { ringlessOn } from './support/focus-rings';
import { illegibleOn } from './support/legibility';
import { STILL } from './support/set-up';
import * as editing from './support/tour/editing';
import * as play from './support/tour/play';
import { library, printing } from './support/tour/shell';
import { type Leg, Tour } from './support/tour/tour';

test.use({ sharesApp: true });
test.describe.configure({ timeout: 600_000 });

const LEGS: Record<string, Leg> = {
  'the library': library,
  'the print studio': printing,
  'Expedition’s table': play.expedition,
  'Labyrinth’s table': play.labyrinth,
  'Skirmish’s table': play.skirmish,
  'Skirmish’s builders': play.building,
  'Expedition’s editor': editing.expeditionEditor,
  'Labyrinth’s editor': editing.labyrinthEditor,
  'Skirmish’s editor': editing.skirmishEditor,
  'blank pages': editing.blankPages,
  'the importers': editing.importers,
  'Expedition’s lab': editing.labOf('Expedition'),
  'Labyrinth’s lab': editing.labOf('Labyrinth'),
  'Skirmish’s lab': editing.labOf('Skirmish'),
  'Tune for me': editing.tuning,
};

const remOf = (page: Page): Promise<number> =>
  page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));

const PASSES = [
  {
    claim: 'axe finds nothing serious, and the focus shows',
    textSize: 100,
    inspect: async (page: Page) => [...(await axeFindingsOn(page)), ...(await ringlessOn(page, 'all'))],
  },
  { claim: 'text of twice the size can be read', textSize: 200, inspect: illegibleOn },
];

for (const { claim, textSize, inspect } of PASSES) {
  for (const [name, leg] of Object.entries(LEGS)) {
    const isShort = leg === library && textSize === 100;
    test(`${name}: ${claim}`, { tag: isShort ? [] : ['@long'] }, ({ launch, scratch }) =>
      leg(async (files) => {
        const settings = { ...STILL['settings.json'], textSize };
        const app = await launch({ files: { ...files, 'settings.json': settings } });
        app.page.setDefaultTimeout(20_000);
        await expect.poll(() => remOf(app.page)).toBeCloseTo((16 * textSize) / 100, 1);
        return new Tour(app, inspect);
      }, scratch),
    );
  }
}
