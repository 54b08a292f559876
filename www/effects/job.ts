/**
 * A background task that the state needs. It is restarted when its `inputs` change, and aborted when no longer
 * needed.
 */
export interface Job {
  inputs: unknown[];
  run(signal: AbortSignal): Promise<void>;
}
