/** Background work that follows from the state. It runs once, and is aborted when its `inputs` change or it is no longer wanted. */
export interface Job {
  inputs: unknown[];
  run(signal: AbortSignal): Promise<void>;
}
