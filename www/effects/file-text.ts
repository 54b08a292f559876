// Reads a file that the user opened.

/**
 * It is `undefined` if the file cannot be read, or is not text, such as a photo. Unlike `File.text`, this respects a byte
 * order mark: Excel and PowerShell's `>` write UTF-16.
 */
export async function fileText(file: Blob): Promise<string | undefined> {
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  const text = reader.result?.toString();
  return text?.includes("\0") ? undefined : text;
}
