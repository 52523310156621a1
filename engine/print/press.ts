// How the main process drives the hidden page that draws faces.
import type { Problem } from '../core/problems';
import type { Inventory } from './components';
import type { PrintJob } from './job';
import type { PackPlan, Placement } from './pages';

export type Impression = Pick<Placement, 'face' | 'bleed' | 'owner'>;

/** The page has this as `window.press`. Begin with `load`. */
export interface Press {
  load(job: PrintJob): Promise<null>;
  chosen(): Promise<Inventory>;
  plan(): Promise<PackPlan>;
  credits(): Promise<string>;
  /** Draws each face at the top left of a page of its own, and answers once all is drawn, with what is wrong with them. */
  show(impressions: Impression[]): Promise<Problem[]>;
  /** The same, with authors' pictures made no heavier than paper needs. */
  showForPdf(impressions: Impression[]): Promise<Problem[]>;
}
