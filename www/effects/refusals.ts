import { isInputError } from "../solver/errors";

/** What the core gives, or `undefined` if it refuses the input. A solver that is out of action still throws. */
export async function unlessInvalid<Value>(request: Promise<Value>): Promise<Value | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}
