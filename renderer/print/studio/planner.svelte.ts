import { error, ProblemError } from '../../../engine/core/problems';
import type { PrintJob } from '../../../engine/print/job';
import type { PackPlan } from '../../../engine/print/pages';
import { planPack } from '../plan';
import type { PrintModule } from '../print-module';

/** Lets a click show at once, and a run of clicks cost one plan. */
const PAUSE_MS = 60;

type Outline = Pick<PackPlan, 'pages' | 'problems'>;

async function outlineOf(module: PrintModule, job: PrintJob): Promise<Outline> {
  try {
    return await planPack(module, job);
  } catch (thrown) {
    if (thrown instanceof ProblemError) return { pages: [], problems: thrown.problems };
    const message = `The pages could not be laid out: ${(thrown as Error).message}`;
    return { pages: [], problems: [error('plan-failed', '', message)] };
  }
}

/** Keeps a plan up to date with a job. Make it while a component starts. */
export class Planner {
  /** Null from a change of the job until its own plan is made. */
  readonly plan: Outline | null;
  /** Of the last plan, so that the preview can keep its shape meanwhile. */
  readonly pages: PackPlan['pages'];
  private last: { job: PrintJob; plan: Outline } | null = $state.raw(null);
  private turn: Promise<void> = Promise.resolve();

  constructor(source: { readonly module: PrintModule; readonly job: PrintJob }) {
    this.plan = $derived(this.last?.job === source.job ? this.last.plan : null);
    this.pages = $derived(this.last?.plan.pages ?? []);
    $effect(() => {
      const { module, job } = source;
      let isWanted = true;
      const make = async (): Promise<void> => {
        const plan = isWanted && (await outlineOf(module, job));
        if (plan && isWanted) this.last = { job, plan };
      };
      const timer = setTimeout(() => (this.turn = this.turn.then(make)), PAUSE_MS);
      return () => {
        isWanted = false;
        clearTimeout(timer);
      };
    });
  }
}
