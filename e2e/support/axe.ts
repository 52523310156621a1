import type { Page } from '@playwright/test';
import axeCore from 'axe-core';

declare const axe: typeof axeCore;

/** What axe finds serious or critical, with all its usual rules. */
export async function axeFindingsOn(page: Page): Promise<string[]> {
  // The debugger evaluates it, so the page's policy against foreign scripts stays as it is.
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(axeCore.source);
  return page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
  });
}
