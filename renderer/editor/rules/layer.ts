/** One set of rules that is being edited, such as the episode's or a scenario's. */
export interface Layer<Settled extends object = object> {
  path: string;
  /** What applies where it says nothing. */
  inherited: Settled;
  /** What the author calls that. */
  source: 'Default' | 'Episode' | 'Scenario';
}
