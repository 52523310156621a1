import { readFlags } from './flags';

/** For measurements, which must run one at a time. Prints what `measure` says of each check, or why it threw. */
export async function runEach<Check extends { name: string }>(
  checks: readonly Check[],
  measure: (check: Check) => Promise<string>,
): Promise<void> {
  for (const check of readFlags().chosenOf(checks)) {
    try {
      console.log(`  ${check.name}: ${await measure(check)}`);
    } catch (thrown) {
      console.log(`  ${check.name}: FAILED. ${(thrown as Error).message}`);
      process.exitCode = 1;
    }
  }
}
