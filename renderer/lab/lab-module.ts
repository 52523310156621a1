/** All that the lab's screens need from one game. */
export interface LabModule {
  /** The modes that differ when bots play them, the ruleset's first among them. */
  modes: readonly { value: string; label: string }[];
}
