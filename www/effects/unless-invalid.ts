import { isInputError } from "../solver/errors";

/** The core's result, or `undefined` if it rejects the input. Any other failure still throws. */
export async function unlessInvalid<Value>(request: Promise<Value>): Promise<Value | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}
